"""What are my chances? Hands or ranges in, odds out."""

from collections.abc import Iterable

from ....ai.warm_up import warm_odds
from ....engine.cards import Seed, seed_text
from ....engine.errors import PokerError
from ....engine.notation import CardsLike
from ....engine.odds.matchup import MAX_PLAYERS, known_hand, read_matchup
from ....engine.odds.ranges import (
    MAX_RANGE_CHARACTERS,
    Cell,
    Weights,
    grid,
    no_hands,
    read_range,
    write_range,
)
from ....engine.rules import STANDARD, Rules, RulesLike, as_rules
from ....render import pictures
from ...cards import odds_report
from ...cards.card_fields import CardFields, EnteringCards
from ...cards.choosing_rules import ChoosingRules
from ...cards.stand_ins import dealable_range
from ...core.assets import assets
from ...core.widget import Screen, intent, result_trait

_SHARED = {"Board": 5, "Dead cards": 20}


class OddsCalculator(EnteringCards, ChoosingRules):
    """Live odds for two to nine hands or ranges, as `equity` takes them.

    `odds` is the current result, or None while the boxes don't make a deal. `rules` can be set.
    """

    _esm, _css = assets(__file__)
    _longest_text = MAX_RANGE_CHARACTERS

    odds = result_trait()

    def __init__(
        self,
        hands: Iterable[CardsLike] | None = None,
        board: CardsLike = "",
        dead: CardsLike = "",
        rules: RulesLike = STANDARD,
        *,
        seed: Seed = 0,
    ) -> None:
        super().__init__()
        rules = as_rules(rules)
        example = hands is None
        if hands is None:
            hands = ("Ah Kh", "Qs Qd") if rules.suits >= 4 else ("Ac Kc", "Qc Qd")
        matchup = read_matchup(hands, board, dead, rules)
        self._seed, self._runs = seed_text(seed), 0
        self._set_fields([*matchup.labels], [matchup.board, matchup.dead])
        if example and not matchup.board and not matchup.dead:
            self._fields.allow_stand_ins()
        warm_odds()
        self.rules = matchup.rules
        self._judge()

    def _set_fields(self, hands: list[str], shared: Iterable[object]) -> None:
        rooms = {f"Hand {number}": 2 for number in range(1, len(hands) + 1)} | _SHARED
        self._fields = CardFields(rooms, [*hands, *shared])

    def _choose_rules(self, rules: Rules) -> None:
        self._fields.allow_stand_ins()
        if rules == self.rules:
            self._change_deck()
        self.rules = rules

    def _change_deck(self) -> None:
        self._fields.fit(self.rules)
        self._judge()

    def _change_choices(self) -> None:
        self._judge()

    def _judge(self) -> None:
        *hands, board, dead = self._fields.texts.values()
        others = dict.fromkeys([*self._choices.values(), self.rules])
        try:
            self._matchup = read_matchup(hands, board, dead, self.rules)
            odds = odds_report.live_odds(self._matchup, self._seed)
            self._report = odds_report.report(self._matchup, odds, self._seed) | self._simulation()
        except PokerError as error:
            odds, self._report = None, {"problem": str(error)}
        self._report["elsewhere"] = [
            odds_report.under(
                rules, hands, board, dead, self._seed, odds if rules == self.rules else None
            )
            for rules in others
        ]
        self.set_trait("odds", odds)
        self._refresh()

    def _simulation(self) -> Screen:
        return {"simulation": odds_report.simulation(self._matchup, f"{self._seed}/{self._runs}")}

    def _active_range(self) -> Weights | None:
        """The weights in the active box, if it is a player's. A known hand is an empty range."""
        if self._fields.active in _SHARED:
            return None
        text = self._fields.texts[self._fields.active]
        return no_hands(self.rules) if known_hand(text) else dealable_range(text, self.rules)

    @intent
    def _on_paint(self, cells: str, on: bool) -> None:
        weights = self._active_range()
        if weights is None:
            raise PokerError("Only a hand can be a range. Choose one first.")
        weights[read_range(cells, self.rules) > 0] = on
        self._on_type(self._fields.active, write_range(weights, self.rules))

    @intent
    def _on_add(self) -> None:
        *hands, board, dead = self._fields.texts.values()
        if len(hands) == MAX_PLAYERS:
            raise PokerError(f"A table has at most {MAX_PLAYERS} players.")
        self._set_fields([*hands, "random"], [board, dead])
        self._fields.activate(f"Hand {len(hands) + 1}")
        self._judge()

    @intent
    def _on_remove(self, place: int) -> None:
        *hands, board, dead = self._fields.texts.values()
        if len(hands) == 2 or place not in range(len(hands)):
            raise PokerError("Odds need at least two hands.")
        self._set_fields(hands[:place] + hands[place + 1 :], [board, dead])
        self._judge()

    @intent
    def _on_simulate(self) -> None:
        self._runs += 1
        if self.odds:
            self._report |= self._simulation()

    def _grid(self) -> list[list[Screen]] | None:
        weights = self._active_range()
        if weights is None:
            return None

        def square(cell: Cell) -> Screen:
            held = weights[cell.hands(self.rules)].tolist()
            return {"name": str(cell), "weight": round(sum(held) / len(held), 3)}

        return [list(map(square, row)) for row in grid(self.rules)]

    def _draw(self) -> Screen:
        return self._report | {
            "rules": self._rules_screen(),
            "entry": self._fields.screen([self.rules]),
            "grid": self._grid(),
            "mayAdd": len(self._fields.rooms) - len(_SHARED) < MAX_PLAYERS,
        }

    def _picture(self) -> str:
        return self.odds._repr_html_() if self.odds else pictures.stack(self._report["problem"])
