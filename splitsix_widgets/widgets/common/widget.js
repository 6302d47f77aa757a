// The browser's half of every widget: draw Python's screen, and send intents back.
import { button } from "./controls.js";
import { h, patch } from "./dom.js";
import { withMotion } from "./motion.js";

const TYPING_PAUSE_MS = 120;
const PATIENCE_MS = 10_000;
const SILENCE =
  "Python isn't answering. It may be busy with another cell. If the kernel has stopped or been restarted, run this cell again.";

/** One character too many is enough for Python to refuse a text, so no more is sent. */
function clipped(message, longest) {
  const clip = (value) => (typeof value === "string" ? value.slice(0, longest + 1) : value);
  return Object.fromEntries(Object.entries(message).map(([name, value]) => [name, clip(value)]));
}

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

function questionBox({ text, choices }, app) {
  const answer = (choice, place) =>
    button(choice, () => app.send("choose", { choice }), { is: { main: !place } });
  return h(
    ".sx-question",
    { key: "question", role: "alertdialog", "aria-label": text },
    h("p", { role: "alert" }, text),
    h(".sx-row", null, choices.map(answer)),
  );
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
    // JupyterLab keeps Enter from submitting a form.
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !event.target.matches("form input")) return;
      if (event.target.type === "file") return;
      event.preventDefault();
      event.target.form.requestSubmit();
    });
    el.append(root);

    // The dashboard watches its own connection, for the whole page.
    let [awaiting, silent] = [null, false];
    function post(message) {
      if (!root.closest(".sx-dashboard")) awaiting ??= setTimeout(giveUp, PATIENCE_MS);
      try {
        model.send(clipped(message, app.screen().longestText));
      } catch {
        // The kernel is gone, which the lack of an answer will show.
      }
    }
    function giveUp() {
      silent = true;
      app.redraw();
    }
    function onAnswer() {
      clearTimeout(awaiting);
      [awaiting, silent] = [null, false];
      app.redraw();
    }

    let held = null;
    function sendHeld() {
      if (held) post(held.message);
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
        post({ intent, ...details });
      },
      /** For typing: wait for a pause, so that Python isn't left working on stale keystrokes. */
      sendLatest(intent, details, pause = TYPING_PAUSE_MS) {
        clearTimeout(held?.timer);
        held = { message: { intent, ...details }, timer: setTimeout(sendHeld, pause) };
      },
      redraw() {
        const screen = app.screen();
        if (!screen.serial) return;
        const notice = h(
          "p.sx-notice",
          { key: "notice", role: "alert" },
          silent ? SILENCE : screen.notice,
        );
        const question = screen.question && questionBox(screen.question, app);
        root.dataset.serial = screen.serial;
        const page = h("", null, draw(screen, app), question, notice);
        keepingFocus(root, () => withMotion(root, () => patch(root, page.children)));
      },
      /** Change `local` and draw again. */
      set(changes) {
        Object.assign(app.local, changes);
        app.redraw();
      },
    };
    model.on("change:_screen", onAnswer);
    app.redraw();
    const stop = start?.(app);
    return () => {
      clearTimeout(awaiting);
      model.off("change:_screen", onAnswer);
      stop?.();
    };
  }
  return { render };
}
