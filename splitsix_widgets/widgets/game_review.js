import { widget } from "./common/widget.js";
import { reviewView } from "./review_view.js";
import { catchStrayKeys } from "./table_keys.js";

export default widget("sx-review", ({ review }, app) => reviewView(review, app), catchStrayKeys);
