import { checkbox } from "../core/controls.js";
import { h } from "../core/dom.js";

export const QUESTION_COUNTS = [3, 5, 8, 12, 20];

function tickedTopics(topics, { lessons, open }, app) {
  const { label: onShow } = lessons.find(({ number }) => number === open.lesson);
  const { ticked = [onShow] } = app.local;
  return topics.map(([label]) => label).filter((label) => ticked.includes(label));
}

/** As Python reads them. Until any is ticked, it is the topic of the lesson on show. */
export function topicsChosen(topics, screen, app) {
  return tickedTopics(topics, screen, app).join(",");
}

export function topicTicks(topics, screen, app) {
  const ticked = tickedTopics(topics, screen, app);
  const tick = ([label, title]) =>
    checkbox(`${label}. ${title}`, ticked.includes(label), (on) =>
      app.set({ ticked: on ? [...ticked, label] : ticked.filter((other) => other !== label) }),
    );
  return h(".sx-topic-ticks", { role: "group", "aria-label": "Topics" }, topics.map(tick));
}
