import { h } from "./common/dom.js";
import { widget } from "./common/widget.js";

export default widget("sx-rules", ({ html }) => h("article.sx-prose", { html }));
