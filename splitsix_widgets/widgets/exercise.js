import { cardRow } from "./common/cards.js";
import { button, textBox } from "./common/controls.js";
import { h } from "./common/dom.js";
import { widget } from "./common/widget.js";

const SIGNS = { right: "✓", wrong: "✗", unclear: "?", noted: "✓" };
const PLACEHOLDERS = { number: "a number, fraction or %", cards: "cards, like As 10h" };
const SUBMIT_LABELS = { guess: "Lock it in", writing: "Save" };
// Radio buttons are grouped by name across the whole page.
const groupNames = new WeakMap();

function optionList({ options, title }, typed, locked, app) {
  if (!groupNames.has(app)) groupNames.set(app, `sx-${Math.random()}`);
  const radio = (option) =>
    h("input", {
      type: "radio",
      name: groupNames.get(app),
      checked: option === typed,
      disabled: locked,
      onchange: () => app.set({ typed: option }),
    });
  return h(
    ".sx-options-list",
    { role: "radiogroup", "aria-label": title },
    options.map((option) => h("label", null, radio(option), option)),
  );
}

function answerBox(screen, typed, locked, app) {
  const { kind, options, longest, title } = screen;
  if (options.length) return optionList(screen, typed, locked, app);
  const props = {
    value: typed,
    maxlength: longest,
    "aria-label": `Answer to ${title}`,
    oninput: (event) => app.set({ typed: event.target.value }),
  };
  if (kind !== "writing") return textBox({ ...props, placeholder: PLACEHOLDERS[kind] });
  // It is saved as it is typed, so that a long answer can't be lost.
  const oninput = ({ target }) => {
    app.local.typed = target.value;
    app.sendLatest("check", { answer: target.value });
  };
  return h("textarea.sx-input", { ...props, rows: 7, oninput });
}

function verdictLine({ kind, status, message, hasFunction, serial, typed }) {
  const untried = hasFunction
    ? "Not tried yet. Replace the ... in the cell above, and press Shift+Enter."
    : "This one is answered with code, in the lesson's notebook.";
  const blankAtFirst = serial === 1 ? "" : message;
  const text = status !== "untried" ? message : kind === "code" ? untried : blankAtFirst;
  // So that a second wrong answer looks and sounds different from the first.
  const echo = kind in PLACEHOLDERS && h("strong", null, `${typed}: `);
  const parts = text.split("`").map((part, place) => (place % 2 ? h("code", null, part) : part));
  return h(
    "p.sx-marking",
    { key: "verdict", role: "status", is: { [status]: text } },
    SIGNS[status] && h("b", { "aria-hidden": true }, SIGNS[status]),
    text && h("span", null, status === "wrong" && echo, parts),
  );
}

function helpButtons({ hints, hintsLeft, maySolve, solution }, app) {
  if (!hints) return null;
  return [
    hintsLeft > 0 &&
      button(hints.length ? "Another hint" : "Hint", () => app.send("hint"), { key: "hint" }),
    maySolve && button("Solution", () => app.send("solution"), { "aria-expanded": !!solution }),
  ];
}

function drawExercise(screen, app) {
  const { title, kind, prompt, rows, status, hints = [], solution, solved, notSaved } = screen;
  const typed = app.local.typed ?? screen.typed;
  const locked = kind === "guess" && status === "noted";
  const onsubmit = (event) => {
    event.preventDefault();
    app.send("check", { answer: typed });
  };
  const submit = { type: "submit", is: { main: true } };
  const note = (heading, html) =>
    h(".sx-aside.sx-prose", null, h("span.sx-legend", null, heading), h("", { html }));
  return h(
    "form.sx-panel.sx-task",
    { "aria-label": title, is: { [kind]: true }, onsubmit },
    h(
      ".sx-heading",
      null,
      h("strong", null, title),
      solved && h("span.sx-solved", null, "✓ Solved"),
    ),
    h(".sx-prose", { html: prompt }),
    rows.length > 0 &&
      h(
        ".sx-row",
        null,
        rows.map(([label, cards]) =>
          h(".sx-field", null, h("span.sx-legend", null, label), cardRow(cards)),
        ),
      ),
    h(
      ".sx-row.sx-answer",
      { key: "answer" },
      kind !== "code" && answerBox(screen, typed, locked, app),
      kind !== "code" && !locked && button(SUBMIT_LABELS[kind] ?? "Check", null, submit),
      helpButtons(screen, app),
    ),
    verdictLine(screen),
    h(
      ".sx-asides",
      { key: "help", "aria-live": "polite" },
      hints.map((hint, place) => note(`Hint ${place + 1}`, hint)),
      solution && note("Solution", solution),
    ),
    notSaved && h("p.sx-small", { role: "alert" }, `Your answers aren't being saved. ${notSaved}`),
  );
}

export default widget("sx-exercise", drawExercise);
