"""No-limit hold'em against the computer, for practice chips."""

import re
import time
from collections.abc import Callable
from typing import Any

from ..ai.holdem_bots import holdem_bot
from ..ai.warm_up import warm_holdem, warm_odds
from ..engine import notation, pictures
from ..engine.cards import Cards, Seed, seed_text
from ..engine.errors import IllegalMoveError, PokerError, quoted
from ..engine.rules import RulesLike, as_rules
from ..engine.words import look_up
from ..games.holdem.actions import CALL, FOLD, Action, raise_to
from ..games.holdem.clock import DecisionClock
from ..games.holdem.match import Match
from ..games.holdem.phh_writer import phh_text
from .assets import assets
from .base import Screen, Widget, intent, result_trait
from .holdem_lessons import learning_screen
from .holdem_screen import holdem_screen
from .holdem_setup import PRESETS, Setup
from .replay import Replay, Replaying

LEARNER = 0
HANDS_KEPT = 200
POT_FRACTIONS = {"⅓ pot": 1 / 3, "½ pot": 1 / 2, "¾ pot": 3 / 4, "Pot": 1}


def read_chips(typed: str, big_blind: int, in_blinds: bool) -> int:
    """
    >>> read_chips("1,200", 20, False), read_chips("2,5", 20, True), read_chips("3 BB", 20, False)
    (1200, 50, 60)
    """
    text = re.sub(r"(?<=\d)[, '](?=\d{3}\b)", "", notation.tidy(typed).lower())
    match = re.fullmatch(r"(\d{1,15}(?:[.,]\d{0,2})?) ?(bb|chips)?", text)
    if not match:
        raise PokerError(f"Can't read {quoted(typed)} as an amount. Write 120, or 2.5 BB.")
    blinds = match[2] == "bb" or (in_blinds and not match[2])
    return round(float(match[1].replace(",", ".")) * (big_blind if blinds else 1))


class HoldemTable(Replaying, Widget):
    """`preset` is "six-suit" or "short-deck"; the other arguments change its house rules.

    `view` is the learner's view of the hand in progress, and `hands` the last finished hands.
    `now` is the clock's source of seconds.
    """

    _esm, _css = assets("holdem_table")

    _background_intents = ("tick",)

    view = result_trait()
    hands = result_trait(())

    def __init__(
        self,
        preset: str = "six-suit",
        level: str = "medium",
        *,
        rules: RulesLike | None = None,
        players: int | None = None,
        stakes: str | None = None,
        clock: bool = True,
        seed: Seed = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self._setup = look_up(preset, PRESETS, "game")
        for name, value in {
            "level": level,
            "rules": rules,
            "players": players,
            "stakes": stakes,
        }.items():
            if value is not None:
                self._setup = self._setup.changed(name, value)
        self._seed, self._matches = seed_text(seed), 0
        self._match: Match | None = None
        self._clock = DecisionClock(now)
        self._clock.hold("off", not clock)
        self._learning, self._range, self._timed_out = False, "random", ""
        warm_odds()
        warm_holdem()
        self._refresh()

    def _follow_link(self, detail: str) -> None:
        if not self._match:
            self._on_setup("preset", detail)
            self._refresh()

    def _playing(self) -> Match:
        if not self._match:
            raise IllegalMoveError("Start a match first.")
        return self._match

    @property
    def _moment(self) -> str:
        """Names the decision at hand, so that a late or repeated click can't land on the next."""
        return f"{self._matches}/{self._playing().hand_number}/{len(self.view.log)}"

    def _publish(self) -> None:
        match = self._playing()
        view = match.deal.view(match.seats.index(LEARNER))
        if view.turn == view.seat:
            self._clock.start()
        else:
            self._clock.stop()
        self.set_trait("view", view)
        if view.over:
            self.set_trait("hands", (*self.hands[1 - HANDS_KEPT :], match.deal))

    def _begin_hand(self) -> None:
        self._clock.new_hand()
        self._timed_out, self._replay = "", None
        self._publish()

    def _enforce_clock(self) -> None:
        if self._clock.expired:
            self._timed_out = (
                f"Time ran out, so you {'folded' if self.view.to_call else 'checked'}."
            )
            self._playing().deal.act(FOLD if self.view.to_call else CALL)
            self._publish()

    def _dispatch(self, message: object) -> None:
        # Whatever the browser says, or fails to say, the time is checked here first.
        self._enforce_clock()
        super()._dispatch(message)

    def _act(self, moment: str, action: Action) -> None:
        if moment == self._moment and self.view.turn == self.view.seat:
            self._playing().deal.act(action)
            self._timed_out = ""
            self._publish()

    @intent
    def _on_setup(self, name: str, value: str) -> None:
        if self._match:
            raise IllegalMoveError("House rules are set before the deal. Start a new match.")
        self._setup = self._setup.changed(name, int(value) if re.fullmatch(r"\d", value) else value)

    @intent
    def _on_start(self) -> None:
        if not self._match:
            self._matches += 1
            self._seat_players()
            self._begin_hand()

    @intent
    def _on_leave(self) -> None:
        self._match = self._replay = None
        self._clock.stop()
        self._clock.hold("rules", False)

    @intent
    def _on_next(self) -> None:
        match = self._playing()
        if match.deal.over and match.stacks[LEARNER] and not match.over:
            match.next_hand()
            self._begin_hand()

    @intent
    def _on_fold(self, moment: str) -> None:
        self._act(moment, FOLD)

    @intent
    def _on_call(self, moment: str) -> None:
        self._act(moment, CALL)

    @intent
    def _on_raise(self, moment: str, amount: str, blinds: bool) -> None:
        self._playing()
        self._act(moment, raise_to(read_chips(amount, self.view.min_bet, blinds)))

    @intent
    def _on_tick(self, moment: str) -> None:
        """The browser paces the computer's moves, and says when it thinks the time is up."""
        deal = self._playing().deal
        if moment == self._moment and deal.turn not in (None, self.view.seat):
            deal.act(self._bot.act(deal.view(deal.turn or 0)))
            self._publish()

    @intent
    def _on_bank(self) -> None:
        self._clock.use_bank()

    @intent
    def _on_hold(self, reason: str, held: bool) -> None:
        self._clock.hold(look_up(reason, {r: r for r in ("rules", "hidden", "off")}, "pause"), held)

    @intent
    def _on_learn(self, shown: bool) -> None:
        self._learning = shown

    @intent
    def _on_range(self, text: str) -> None:
        self._range = text

    @intent
    def _on_replay(self, shown: bool) -> None:
        deal = self._playing().deal
        if shown and not deal.over:
            raise IllegalMoveError("Finish the hand first.")
        self._replay = Replay(phh_text(deal, self.view.seat).encode()) if shown else None

    def _snapshot(self) -> Any:
        setup = self._setup
        return {
            "setup": [setup.preset, setup.rules.name, setup.players, setup.stakes, setup.level],
            "seed": [self._seed, self._matches],
            "clock": [self._clock.holds("off"), self._clock.has_bank],
            "match": self._match and self._match.record(),
        }

    def _restore(self, snapshot: Any, record: object) -> None:
        if not snapshot:
            return
        preset, rules, *others = snapshot["setup"]
        self._setup = Setup(preset, as_rules(rules), *others)
        self._seed, self._matches = snapshot["seed"]
        off, self._clock.has_bank = snapshot["clock"]
        self._clock.hold("off", off)
        if snapshot["match"]:
            self._seat_players().resume(snapshot["match"])
            self._publish()
        self._refresh()

    def _finished(self) -> None:
        """Only SplitSix games go into the record."""

    def _seat_players(self) -> Match:
        self._bot = holdem_bot(self._setup.level, self._seed)
        self._match = self._setup.match(f"{self._seed}/{self._matches}")
        return self._match

    def _draw(self) -> Screen:
        clock = self._clock
        screen = {
            "clock": {
                "on": not clock.holds("off"),
                "hidden": clock.holds("hidden"),
                "running": clock.running,
                "remaining": clock.remaining,
                "bank": clock.has_bank,
            }
        }
        if self._replay:
            return screen | {"replay": self._replay.screen()}
        return screen | (
            self._draw_match(self._match) if self._match else {"setup": self._setup.screen()}
        )

    def _draw_match(self, match: Match) -> Screen:
        view, deal = self.view, match.deal
        faces = [view.cards if seat == view.seat else Cards() for seat in range(len(view.stacks))]
        in_hand = not view.over and not view.folded[view.seat]
        ending = "You have all the chips." if match.stacks[LEARNER] else "You are out of chips."
        return {
            "table": holdem_screen(view, deal.names, deal.starting_stacks, faces)
            | {"me": view.seat, "turn": view.turn},
            "moment": self._moment,
            "hand": match.hand_number,
            "stakes": str(match.stakes),
            "rise": match.hands_until_rise,
            "toCall": view.to_call,
            "raise": view.raise_range
            and {
                "verb": "Raise to" if max(view.bets) else "Bet",
                "range": view.raise_range,
                "fractions": {name: view.pot_raise(share) for name, share in POT_FRACTIONS.items()},
            },
            "timedOut": self._timed_out,
            "ending": ending if view.over and (match.over or not match.stacks[LEARNER]) else "",
            "order": [c.value for c in view.rules.order] if self._clock.holds("rules") else None,
            "learning": self._learning
            and (learning_screen(view, self._range) if in_hand else {"idle": True}),
        }

    def _picture(self) -> str:
        title = pictures.strong(f"No-limit hold'em under the {self._setup.rules} rules")
        if self._match:
            return pictures.stack(title, pictures.Html(self.view._repr_html_()))
        suits = self._setup.rules.deck[-self._setup.rules.suits :]
        return pictures.stack(title, pictures.card_row(suits), self._setup.screen()["summary"])
