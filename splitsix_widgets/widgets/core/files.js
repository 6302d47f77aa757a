// Files going to and from the visitor's computer.
import { h } from "./dom.js";

async function sendFile(input, largest, app) {
  const [file] = input.files;
  if (!file) return;
  // One byte too many is enough for Python to refuse a big file, so no more is read.
  const bytes = new Uint8Array(await file.slice(0, largest + 1).arrayBuffer());
  input.value = "";
  app.send("upload", {
    content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
  });
}

export function filePicker(label, largest, app) {
  const onchange = (event) => sendFile(event.target, largest, app);
  return h(
    "label.sx-button.sx-file",
    null,
    label,
    h("input.sx-unseen", { type: "file", onchange }),
  );
}

export function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
