"""The heat maps for a reader without a kernel."""

from collections.abc import Sequence

from ....engine.cards import Cards
from ....engine.odds.starting_hands import starting_shares
from ....engine.rules import Rules
from ....render import pictures
from .heat_maps import HeatMap, Square

_COLD, _HOT = (90, 162, 226), (242, 142, 60)


def heat_maps_picture(maps: Sequence[HeatMap], rule_sets: Sequence[Rules]) -> pictures.Html:
    return pictures.stack(*map(_heat_map, maps, rule_sets))


def _heat_map(heat_map: HeatMap, rules: Rules) -> pictures.Html:
    rows = "".join(f"<tr>{''.join(map(_square, row))}</tr>" for row in heat_map["rows"])
    ends = (
        f"{end['title']}: " + ", ".join(f"{h['hand']} {h['figure']}" for h in end["hands"])
        for end in heat_map["lists"]
    )
    best = pictures.card_row(_best_hand(rules), 32)
    return pictures.stack(
        pictures.beside(pictures.strong(rules.name), rules.summary, "Best hand:", best),
        heat_map["measure"],
        pictures.Html(f'<table style="margin-left:0;font-size:11px">{rows}</table>'),
        *ends,
        heat_map["accuracy"],
    )


def _square(square: Square) -> str:
    end, strength = _HOT if square["heat"] > 0 else _COLD, abs(square["heat"])
    colour = "".join(f"{round(255 + (channel - 255) * strength):02x}" for channel in end)
    style = f"background-color:#{colour};color:#000;padding:2px 4px;text-align:center"
    return f'<td style="{style}">{square["hand"]}<br>{square["figure"]}</td>'


def _best_hand(rules: Rules) -> Cards:
    shares = starting_shares(rules).shares
    return Cards(
        rules.deck[cards[-1]] for cards in max(shares, key=shares.__getitem__).hands(rules)
    )
