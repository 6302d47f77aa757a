import { h } from "./common/dom.js";
import { widget } from "./common/widget.js";

export default widget("sx-text", ({ html, framed }) => h(".sx-prose", { html, is: { framed } }));
