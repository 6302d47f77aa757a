import { pooledChart } from "../cards/pooled_chart.js";
import { shownCards } from "../cards/shown_cards.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";

function resultPanel({ task, kind, prompt, rows, answered, chart }, members, app) {
  const title = kind === "guess" ? "Guess" : "Experiment";
  const reveal = () => app.send("reveal", { task, shown: !chart });
  return h(
    "section.sx-panel",
    { key: task, "aria-label": `${title}: ${task}` },
    h(
      ".sx-heading",
      null,
      h("strong.sx-title", null, `${title} · ${answered} of ${members} have answered`),
      h(
        ".sx-row",
        null,
        button("Download the data", () => app.send("data", { task })),
        button(chart ? "Hide again" : "Reveal", reveal, { key: "reveal", is: { main: !chart } }),
      ),
    ),
    h(".sx-prose", { html: prompt }),
    shownCards(rows),
    chart && pooledChart(chart),
  );
}

export function resultsTab({ results }, app, { open }) {
  if (!results.length) return h("p.sx-panel", null, "This lesson has no guess or experiment.");
  return h(
    ".sx-column",
    null,
    results.map((result) => resultPanel(result, open.members, app)),
  );
}
