import { h } from "./common/dom.js";
import { widget } from "./common/widget.js";
import { replayView } from "./replay_view.js";

async function upload(input, largest, app) {
  const [file] = input.files;
  if (!file) return;
  // One byte too many is enough for Python to refuse a big file, so no more is read.
  const bytes = new Uint8Array(await file.slice(0, largest + 1).arrayBuffer());
  input.value = "";
  app.send("upload", {
    content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  });
}

function drawReplay({ replay, largestFile }, app) {
  const picker = h(
    "label.sx-field",
    null,
    h("span.sx-legend", null, "Open a hand history (.phh)"),
    h("input", { type: "file", onchange: (event) => upload(event.target, largestFile, app) }),
  );
  return replayView(replay, app, picker);
}

export default widget("sx-replay", drawReplay);
