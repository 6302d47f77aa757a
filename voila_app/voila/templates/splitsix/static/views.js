// Draws the two kinds of widget that the dashboard has: a VBox, and one of the kit's own.
const modules = new Map();
const sheets = new Set();

function load(model) {
  const [script, styles] = [model.get("_esm"), model.get("_css")];
  if (!sheets.has(styles)) {
    sheets.add(styles);
    document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  }
  if (!modules.has(script)) {
    const file = new Blob([script], { type: "text/javascript" });
    modules.set(script, import(URL.createObjectURL(file)));
  }
  return modules.get(script);
}

/** Call `draw` with a trait's value, now and at each change, until `signal` ends the view. */
function follow(model, name, signal, draw) {
  model.addEventListener(`change:${name}`, () => draw(model.get(name)), { signal });
  draw(model.get(name));
}

async function drawWidget(model, el, signal) {
  const { default: widget } = await load(model);
  if (signal.aborted) return;
  const stop = await widget.render({ model, el });
  if (signal.aborted) stop();
  else signal.addEventListener("abort", stop);
}

function drawBox(model, el, signal, find) {
  const shown = new Map();
  function showOnly(children) {
    for (const [child, view] of shown) {
      if (children.includes(child)) continue;
      view.remove();
      shown.delete(child);
    }
    for (const [place, child] of children.entries()) {
      if (!shown.has(child)) shown.set(child, viewOf(child, find));
      // One that is in its place isn't moved, or it would lose the keyboard's focus.
      const [wanted, there] = [shown.get(child).el, el.children[place] ?? null];
      if (wanted !== there) el.insertBefore(wanted, there);
    }
  }
  follow(model, "children", signal, showOnly);
  signal.addEventListener("abort", () => showOnly([]));
}

export function viewOf(reference, find) {
  const [model, el, life] = [find(reference), document.createElement("div"), new AbortController()];
  el.classList.add(...model.get("_dom_classes"));
  follow(find(model.get("layout")), "display", life.signal, (display) => {
    el.style.display = display ?? "";
  });
  (model.get("_esm") ? drawWidget : drawBox)(model, el, life.signal, find);
  function remove() {
    life.abort();
    el.remove();
  }
  return { el, remove };
}
