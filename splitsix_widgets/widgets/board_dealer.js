import { boardRow } from "./common/board.js";
import { cardName, cardRow, tableCard } from "./common/cards.js";
import { button, dropdown, mainButton, prompt } from "./common/controls.js";
import { h } from "./common/dom.js";
import { widget } from "./common/widget.js";

const STREET_MS = 1000;

function stopPlaying(app) {
  clearInterval(app.local.timer);
  app.set({ timer: null });
}

// The browser keeps the time, because not every notebook host shows updates from a thread.
function playThrough(app) {
  app.send("step");
  const tick = () => {
    const { next } = app.screen();
    if (next) app.send("step");
    if (!next || next === "river") stopPlaying(app);
  };
  app.set({ timer: setInterval(tick, STREET_MS) });
}

function seat({ cards, name, five, ahead }, place, lifted) {
  const title = `Hand ${place + 1}`;
  const faces = cards.map((code) => tableCard(code, lifted));
  return h(
    ".sx-hand",
    { role: "group", "aria-label": title, is: { now: ahead } },
    h("span.sx-badge", null, title),
    h("span.sx-cards", null, faces),
    h("span.sx-hand-name", { "data-after-deal": true }, name),
    h(
      ".sx-best-five",
      { "data-after-deal": true, role: "group", "aria-label": "Best five" },
      cardRow(five, 5),
    ),
  );
}

function dealerButtons({ next, burned }, app) {
  const label = { burn: "Burn a card", null: "Shuffle again" }[next] ?? `Deal the ${next}`;
  const act = (intent) => () => {
    stopPlaying(app);
    app.send(intent);
  };
  const playing = app.local.timer;
  const toggle = () => (playing ? stopPlaying(app) : playThrough(app));
  return [
    mainButton(label, act("step"), { key: "step" }),
    button(playing ? "Pause" : "Play through", toggle, { key: "play" }),
    button("New board", act("board"), { disabled: !burned }),
  ];
}

function dealerSettings({ rules, choices, summary, hands, room }, app) {
  const counts = Array.from({ length: room }, (_, place) => place + 1);
  return h(
    ".sx-row",
    null,
    dropdown("Rules", choices, rules, (name) => app.send("rules", { name })),
    dropdown("Hands", counts, hands.length, (count) => app.send("hands", { count })),
    button("New hands", () => app.send("hands", { count: hands.length })),
    h("span.sx-small", null, summary),
  );
}

function drawDealer(screen, app) {
  const { board, hands, lifted, headline, detail } = screen;
  const inWords = board.length > 0 && ` The board: ${board.map(cardName).join(", ")}.`;
  return h(
    ".sx-column",
    null,
    dealerSettings(screen, app),
    h(
      ".sx-felt",
      null,
      boardRow({ ...screen, deal: 0 }),
      prompt(headline, [detail, h("span.sx-unseen", null, inWords)], { "data-after-deal": true }),
      h(
        ".sx-hands",
        null,
        hands.map((hand, place) => seat(hand, place, lifted)),
      ),
      h(".sx-actions", null, dealerButtons(screen, app)),
    ),
  );
}

export default widget("sx-dealer", drawDealer, (app) => () => clearInterval(app.local.timer));
