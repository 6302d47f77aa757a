// The browser's half of every widget: draw Python's screen, and send intents back.
import { h, patch } from "./dom.js";
import { withMotion } from "./motion.js";

const TYPING_PAUSE_MS = 120;

/** Keep the keyboard's place when the element that had it is redrawn elsewhere, or goes. */
function keepingFocus(root, change) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const card = focused?.dataset.moves;
  change();
  if (!focused || (focused === document.activeElement && !focused.disabled && focused !== root))
    return;
  const heirs = [`button[data-moves="${card}"]`, "[data-autofocus]:enabled"];
  const moved = focused !== root && focused.isConnected && !focused.disabled && focused;
  const heir =
    moved || (heirs.map((selector) => root.querySelector(selector)).find(Boolean) ?? root);
  heir.focus({ preventScroll: true });
}

/**
 * `draw(screen, app)` describes the widget. `app.local` holds what only this view needs, such as
 * the selected card. `start(app)` runs once, and may return a function that cleans up.
 */
export function widget(className, draw, start) {
  function render({ model, el }) {
    const root = document.createElement("div");
    root.className = `sx ${className}`;
    root.tabIndex = -1;
    // Or JupyterLab would take A and B to mean "insert a cell". It asks the focused element.
    root.addEventListener("focusin", ({ target }) => {
      target.dataset.lmSuppressShortcuts = "true";
    });
    el.append(root);

    let held = null;
    function sendHeld() {
      if (held) model.send(held.message);
      clearTimeout(held?.timer);
      held = null;
    }
    root.addEventListener("focusout", sendHeld);

    const app = {
      root,
      local: {},
      screen: () => model.get("_screen"),
      send(intent, details) {
        sendHeld();
        model.send({ intent, ...details });
      },
      /** For typing: wait for a pause, so that Python isn't left working on stale keystrokes. */
      sendLatest(intent, details) {
        clearTimeout(held?.timer);
        held = { message: { intent, ...details }, timer: setTimeout(sendHeld, TYPING_PAUSE_MS) };
      },
      redraw() {
        const screen = app.screen();
        if (!screen.serial) return;
        const notice = h("p.sx-notice", { key: "notice", role: "alert" }, screen.notice);
        const page = h("", null, draw(screen, app), notice);
        keepingFocus(root, () => withMotion(root, () => patch(root, page.children)));
      },
      /** Change `local` and draw again. */
      set(changes) {
        Object.assign(app.local, changes);
        app.redraw();
      },
    };
    model.on("change:_screen", app.redraw);
    app.redraw();
    const stop = start?.(app);
    return () => {
      model.off("change:_screen", app.redraw);
      stop?.();
    };
  }
  return { render };
}
