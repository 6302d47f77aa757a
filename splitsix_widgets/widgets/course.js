import { recall, remember } from "./common/browser_memory.js";
import { button, capitalised, carefulButton, textBox } from "./common/controls.js";
import { h } from "./common/dom.js";
import { filePicker, saveFile } from "./common/files.js";
import { widget } from "./common/widget.js";

function countSolved(exercises) {
  return exercises.filter(({ state }) => state === "right").length;
}

function lessonCard({ number, title, teaches, exercises }, linked, next) {
  const dots = exercises.map(({ state, code }) => h("i", { is: { [state]: true, code } }));
  return h(
    "li",
    null,
    h(
      `${linked ? "a" : ""}.sx-stop`,
      { href: linked && `#lessons/${number}`, is: { next } },
      h("b", null, number),
      h("strong", null, title),
      h("span.sx-small", null, capitalised(teaches)),
      h(
        "span.sx-dots.sx-small",
        null,
        dots,
        h("span", null, `${countSolved(exercises)} of ${exercises.length}`),
        next && h("em", null, number === 1 ? "Start here" : "Up next"),
      ),
    ),
  );
}

function handInPanel({ news, longestName, largestFile, notSaved }, app) {
  const { name = recall("learner") } = app.local;
  const onsubmit = (event) => {
    event.preventDefault();
    remember("learner", name);
    app.local.savingAfter = app.screen().serial;
    app.send("save", { name });
  };
  const clear = () => {
    remember("learner", "");
    app.local.name = "";
    app.send("clear");
  };
  const oninput = (event) => app.set({ name: event.target.value });
  return h(
    "form.sx-panel",
    { "aria-label": "Hand in", onsubmit },
    h("h2.sx-title", null, "Hand in, or move to another computer"),
    h(
      ".sx-row",
      null,
      h(
        "label.sx-field",
        null,
        h("span.sx-legend", null, "Your full name"),
        textBox({ value: name, maxlength: longestName, oninput }),
      ),
      button("Save my answers", null, { type: "submit", is: { main: true } }),
      filePicker("Open saved answers", largestFile, app),
      carefulButton("Start afresh", "Yes, delete my answers", clear, app),
    ),
    h("p", { role: "status" }, news),
    notSaved && h("p", { role: "alert" }, `Your answers aren't being saved. ${notSaved}`),
  );
}

function drawCourse(screen, app) {
  const { lessons, linked, file, serial } = screen;
  if (file && serial > app.local.savingAfter) {
    app.local.savingAfter = undefined;
    saveFile(file.name, file.text);
  }
  const all = lessons.flatMap(({ exercises }) => exercises);
  const toDo = ({ state, code }) => state !== "right" && !(code && linked);
  const next = lessons.find(({ exercises }) => exercises.some(toDo));
  const key = linked ? " Squares are code exercises, which need the notebook." : "";
  return h(
    ".sx-column",
    null,
    h(
      "",
      null,
      h("h2.sx-title", null, linked ? "Lessons in counting, chance and games" : "The path"),
      h(
        "p.sx-small",
        null,
        `You have solved ${countSolved(all)} of ${all.length} exercises.${key}`,
      ),
    ),
    h(
      "ol.sx-path",
      null,
      lessons.map((lesson) => lessonCard(lesson, linked, lesson === next)),
    ),
    handInPanel(screen, app),
  );
}

function lookWhenSeen(app) {
  const seen = new IntersectionObserver((entries) => {
    if (entries.at(-1).isIntersecting) app.send("look");
  });
  seen.observe(app.root);
  return () => seen.disconnect();
}

export default widget("sx-course", drawCourse, lookWhenSeen);
