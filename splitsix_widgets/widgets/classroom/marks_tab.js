import { button, checkbox, chooser, labelled } from "../core/controls.js";
import { h } from "../core/dom.js";
import { workShown } from "./live_tab.js";

const UNMARKED = "–";
const COMMENT_PAUSE_MS = 1500;

function downloadsPanel({ chosen, hasRoster }, lessons, app) {
  const { semicolons = false } = app.local;
  const lessonButton = ({ number, label, title }) => {
    const counted = chosen.includes(number);
    return button(label, () => app.send("count_lesson", { number, counted: !counted }), {
      "aria-pressed": counted,
      "aria-label": `Lesson ${label}`,
      title,
    });
  };
  const download = (label, what) => button(label, () => app.send("download", { what, semicolons }));
  return h(
    ".sx-panel",
    null,
    h("span.sx-legend", null, "Lessons that count"),
    h(".sx-presets", null, lessons.map(lessonButton)),
    h(
      ".sx-row",
      null,
      download("Gradebook", "gradebook"),
      hasRoster && [download("Marks to import", "import"), download("Who is missing", "missing")],
      download("Report", "report"),
      download("Mistakes", "mistakes"),
      checkbox("Semicolons", semicolons, (on) => app.set({ semicolons: on })),
    ),
  );
}

function markingPanel(marking, app) {
  const { learner, name, work, earlier, criteria, topMark, longestComment } = marking;
  // What has been typed here is ahead of what Python last sent.
  if (app.local.given?.learner !== learner) {
    app.local.given = { learner, marks: marking.marks, comment: marking.comment };
  }
  const { marks, comment } = app.local.given;
  const give = (changes, pause) => {
    const given = { ...app.local.given, ...changes };
    app.set({ given });
    app.sendLatest("feedback", { ...given, marks: JSON.stringify(given.marks) }, pause);
  };
  const scale = [UNMARKED, ...Array(topMark + 1).keys()];
  const criterion = ({ key, title, guide }) => {
    const choose = (mark) =>
      give({ marks: { ...marks, [key]: mark === UNMARKED ? undefined : mark } }, 0);
    return h(
      ".sx-field",
      null,
      chooser(title, scale, marks[key] ?? UNMARKED, choose, String),
      h("span.sx-small", null, guide),
    );
  };
  const oninput = ({ target }) => give({ comment: target.value }, COMMENT_PAUSE_MS);
  return h(
    "section.sx-panel",
    { key: learner, "aria-label": `Marking ${name}` },
    h("h2.sx-title", null, name),
    work.length
      ? work.map((one) => h(".sx-field", null, h("strong", null, one.title), workShown(one)))
      : h("p.sx-small", null, "No code or write-up in these lessons yet."),
    earlier.map(([remark, answer]) =>
      h(".sx-field", null, h("span.sx-small", null, remark), h("p.sx-answer-text", null, answer)),
    ),
    h(".sx-side-by-side", null, criteria.map(criterion)),
    labelled(
      "Your comment",
      h("textarea.sx-input", { value: comment, rows: 4, maxlength: longestComment, oninput }),
    ),
    h("p.sx-small", null, `This is saved as you go. ${name} sees it above their list of lessons.`),
  );
}

export function marksTab(page, app, { lessons }) {
  const { rows, outOf, marking } = page;
  const row = ({ learner, name, right, hasFeedback }) =>
    h(
      "li",
      { key: learner },
      h(
        "button.sx-member",
        {
          type: "button",
          "aria-pressed": marking?.learner === learner,
          onclick: () => app.send("mark", { learner }),
        },
        h("b", null, name),
        " ",
        h("span.sx-small", null, `${hasFeedback ? "marked · " : ""}${right} of ${outOf}`),
      ),
    );
  return h(
    ".sx-column",
    null,
    downloadsPanel(page, lessons, app),
    page.changes.length > 0 &&
      h(
        ".sx-teacher-news",
        null,
        page.changes.map((remark) => h("p", null, remark)),
      ),
    h(
      ".sx-with-aside.is-reversed",
      null,
      h(".sx-panel", null, h("ul.sx-members", null, rows.map(row))),
      marking
        ? markingPanel(marking, app)
        : h(
            "p.sx-panel.sx-small",
            null,
            "Choose a learner to read their code and write-ups, and to add marks and a comment.",
          ),
    ),
  );
}
