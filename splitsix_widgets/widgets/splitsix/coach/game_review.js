import { catchStrayKeys } from "../../cards/table_keys.js";
import { widget } from "../../core/widget.js";
import { reviewView } from "./review_view.js";

export default widget("sx-review", ({ review }, app) => reviewView(review, app), catchStrayKeys);
