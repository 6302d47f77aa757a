import { button, chooser, textBox } from "../core/controls.js";
import { h } from "../core/dom.js";
import { QUESTION_COUNTS, topicsChosen, topicTicks } from "./topic_ticks.js";

export function paperTab(page, app, screen) {
  // These are fixed when first shown, so that the key fits the sheets whoever joins meanwhile.
  app.local.copies ??= String(page.copies);
  app.local.seed ??= page.seed;
  const { onlyFresh = false, sheetLength: questions = 8, copies, seed } = app.local;
  const topics = topicsChosen(page.topics, screen, app);
  const download = (key) => () =>
    app.send("paper", { key, only_fresh: onlyFresh, topics, questions, copies, seed });
  const field = (legend, name, props) =>
    h(
      "label.sx-field.sx-short",
      { key: name },
      h("span.sx-legend", null, legend),
      textBox({
        value: app.local[name],
        oninput: ({ target }) => app.set({ [name]: target.value }),
        ...props,
      }),
    );
  const source = (fresh) => (fresh ? "Topics" : "The lesson on show");
  const about = onlyFresh
    ? "Every question has different numbers on each copy."
    : "The first questions have different numbers on each copy. The lesson's own exercises follow, but for those that need a computer.";
  return h(
    "section.sx-panel",
    { "aria-label": "Worksheets" },
    h("strong.sx-title", null, "Worksheets"),
    h(
      ".sx-row",
      null,
      chooser(
        "Questions from",
        [false, true],
        onlyFresh,
        (on) => app.set({ onlyFresh: on }),
        source,
      ),
    ),
    onlyFresh && topicTicks(page.topics, screen, app),
    h(
      ".sx-row",
      { key: "sizes" },
      onlyFresh &&
        chooser("Questions", QUESTION_COUNTS, questions, (count) =>
          app.set({ sheetLength: count }),
        ),
      field("Copies", "copies", { inputmode: "numeric", maxlength: 4 }),
      field("Seed", "seed", { maxlength: page.longestSeed }),
      button("Download the sheets", download(false), { is: { main: true } }),
      button("Download the key", download(true)),
    ),
    h(
      "p.sx-small",
      null,
      `${about} The same choices and seed give the same sheets, and their key.`,
    ),
  );
}
