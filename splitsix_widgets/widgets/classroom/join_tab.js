import { h } from "../core/dom.js";

export function joinTab({ link, code, picture, onlyHere, joined }, _app, { open }) {
  return h(
    ".sx-panel.sx-join-class",
    null,
    h("img", { src: picture, alt: "A QR code for the class's link" }),
    h(
      ".sx-column",
      null,
      h("h2", null, `Join ${open.name}`),
      h("span.sx-legend", null, "Open this link, or paste it into a notebook"),
      h("p.sx-class-link", null, link),
      h("span.sx-legend", null, "Class code"),
      h("p.sx-class-code", null, code),
      onlyHere &&
        h(
          "p.sx-small",
          null,
          "This link works only on this machine. For a class, start with splitsix serve --host 0.0.0.0",
        ),
      h("p", { role: "status" }, `${open.members} ${open.members === 1 ? "has" : "have"} joined.`),
      h(
        "ul.sx-joined",
        null,
        joined.map((name) => h("li", null, name)),
      ),
    ),
  );
}
