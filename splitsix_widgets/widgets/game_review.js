import { widget } from "./common/widget.js";
import { reviewView } from "./review_view.js";

export default widget("sx-review", ({ review }, app) => reviewView(review, app));
