// Finding a class by its code or link, choosing a name, and leaving.
import { button, labelled, textField } from "../core/controls.js";
import { h } from "../core/dom.js";

const NOT_LISTED = "My name isn't here";

export function titledForm(title, submit, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(
    "form.sx-column",
    { key: title, "aria-label": title, onsubmit },
    h("strong.sx-title", null, title),
    content,
  );
}

function classField(label, name, app, start = "") {
  const oninput = ({ target }) => app.set({ [name]: target.value });
  return textField(label, { value: app.local[name] ?? start, oninput });
}

function rosterMenu(roster, row, app) {
  const byName = [...roster.entries()].sort(([, a], [, b]) => a.localeCompare(b));
  const options = [["", "Choose…"], ...byName, [-1, NOT_LISTED]];
  const onchange = ({ target }) => app.set({ rosterRow: target.value });
  return labelled(
    "Who are you?",
    h(
      "select.sx-input",
      { value: row, required: true, "aria-label": "Who are you?", onchange },
      options.map(([value, name]) => h("option", { value: String(value) }, name)),
    ),
  );
}

function invitationForm({ invitation: { name, roster }, byLink, waiting }, ownName, status, app) {
  const own = roster.indexOf(ownName);
  const { rosterRow = own < 0 ? "" : String(own), classCode = "" } = app.local;
  const listed = roster.length > 0 && rosterRow !== "-1";
  const join = () =>
    app.send("join_class", {
      name: listed ? (roster[rosterRow] ?? "") : (app.local.className ?? ownName),
      row: listed ? Number(rosterRow) : -1,
      personal_code: classCode,
    });
  return titledForm(
    `Join ${name}`,
    join,
    roster.length > 0 && rosterMenu(roster, rosterRow, app),
    !listed && classField("Your name in the class", "className", app, ownName),
    byLink && classField("Personal code from the class's dashboard, if any", "classCode", app),
    h("p.sx-small", null, "Your teacher will see your answers, hints, code and write-ups."),
    h(
      ".sx-row",
      null,
      button("Join the class", null, { type: "submit", is: { main: true }, disabled: waiting }),
      button("Not now", () => app.send("decline_class")),
    ),
    status,
  );
}

export function classForm(joining, ownName, app) {
  const { byLink, joined, linked, invitation, waiting, problem } = joining;
  const status = h(
    "p.sx-joining-news",
    { role: "status" },
    waiting ? "Asking the class…" : problem,
  );
  if (invitation) return invitationForm(joining, ownName, status, app);
  const inClass = joined || linked;
  return titledForm(
    "Your class",
    () => app.send("find_class", { typed: app.local.classLink ?? "" }),
    joined && h("p", null, "You are in ", h("b", null, joined[0]), `, as ${joined[1]}.`),
    classField(
      `${inClass ? "Another class's" : "Class"} ${byLink ? "link" : "code"}`,
      "classLink",
      app,
    ),
    h(
      ".sx-row",
      null,
      button("Find the class", null, { type: "submit", is: { main: !inClass }, disabled: waiting }),
      inClass && button("Leave the class", () => app.send("leave_class")),
    ),
    status,
  );
}
