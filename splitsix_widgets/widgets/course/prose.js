import { h } from "../core/dom.js";
import { widget } from "../core/widget.js";

export default widget("sx-text", ({ html, framed }) => h(".sx-prose", { html, is: { framed } }));
