// The hold'em table: seats round an oval, the board and the pots. The replay draws it too.
import { boardRow } from "./common/board.js";
import { card, cardRow, tableCard } from "./common/cards.js";
import { grouped } from "./common/charts.js";
import { titled } from "./common/controls.js";
import { h } from "./common/dom.js";

const HOUSE_RULES = {
  "short-deck": "Short deck: a straight beats trips",
  "short-deck-trips": "Short deck: trips beat a straight",
};

/** Returns a function that writes an amount in chips, or in big blinds. */
export function amountWriter({ unit }, app) {
  return (chips) =>
    app.local.inBlinds ? `${Number((chips / unit).toFixed(2))} BB` : grouped(chips);
}

export function lineText({ text, chips }, amount) {
  return chips ? `${text} ${amount(chips)}` : text;
}

function houseRule(rules) {
  return HOUSE_RULES[rules] ?? `${titled(rules)} rules`;
}

/** A pile of chips. When it first appears, it slides in from the element that `from` selects. */
function chipPile(label, id, from) {
  return h("span.sx-chips", { key: id, "data-moves": id, "data-from": from }, label);
}

function seatView(seat, number, table, amount) {
  const { name, stack, bet, won, said, made, cards, folded } = seat;
  const count = table.seats.length;
  const turnsFromMe = (number - (table.me ?? 0) + count) % count;
  const angle = Math.PI / 2 + (2 * Math.PI * turnsFromMe) / count;
  const faces = [0, 1].map((side) =>
    cards[side] ? tableCard(cards[side], folded ? [] : table.lifted) : !folded && card(null),
  );
  const plate = `[data-plate="${number}"]`;
  return h(
    ".sx-seat",
    {
      key: name + turnsFromMe,
      role: "group",
      "aria-label": name,
      style: `--x: ${Math.cos(angle).toFixed(3)}; --y: ${Math.sin(angle).toFixed(3)}; order: ${turnsFromMe}`,
      is: { folded, near: turnsFromMe === 0, acting: number === table.turn, winner: won },
    },
    h("span.sx-cards", null, faces),
    h(
      ".sx-plate",
      { "data-plate": number },
      h("span.sx-seat-name", null, name),
      h("strong", { "data-after-deal": Boolean(table.result) }, amount(stack)),
      seat.button && h("span.sx-button-mark", { role: "img", "aria-label": "dealer button" }, "D"),
    ),
    h(
      ".sx-seat-note",
      { "data-after-deal": Boolean(table.result) },
      won > 0 && chipPile(`+${amount(won)}`, `won ${number}`, ".sx-pots"),
      bet > 0 && chipPile(amount(bet), `bet ${number} ${bet}`, plate),
      !won && h("span", null, (table.result && made.split(",")[0]) || said),
    ),
  );
}

export function holdemFelt(table, amount, ...below) {
  const { seats, board, lifted, pots, street, rules } = table;
  const potLabel = (chips, number) => `${number ? `Side ${number}` : "Pot"} ${amount(chips)}`;
  const piles = pots.map((chips, number) =>
    chipPile(potLabel(chips, number), `pot ${number} ${chips}`, ".is-near .sx-seat-note"),
  );
  return h(
    ".sx-felt.sx-holdem-felt",
    { key: "felt", is: { crowded: seats.length > 6 } },
    h(
      ".sx-oval",
      null,
      seats.map((seat, number) => seatView(seat, number, table, amount)),
      h(
        ".sx-middle",
        { key: "middle" },
        h(".sx-pots", null, piles),
        boardRow({ board, lifted, burned: board.length > 0, deal: board[0] }),
        h("span.sx-small", null, `${houseRule(rules)} · ${street}`),
      ),
    ),
    below,
  );
}

export function logPanel({ log }, amount) {
  const line = (entry) =>
    h(
      "li",
      { is: { street: entry.street } },
      lineText(entry, amount),
      entry.cards.length > 0 && cardRow(entry.cards),
    );
  // The reversed column keeps the newest line in view without any scrolling code.
  return h(
    ".sx-panel.sx-log",
    { key: "log", role: "log", "aria-label": "Actions", tabindex: 0 },
    h("ol", null, log.map(line)),
  );
}
