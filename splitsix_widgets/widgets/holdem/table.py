"""No-limit hold'em against the computer, for practice chips."""

import re
import time
from collections.abc import Callable
from typing import Any

from ...ai.holdem.bots import holdem_bot
from ...ai.warm_up import warm_holdem, warm_odds
from ...engine.cards import Seed, seed_text
from ...engine.errors import IllegalMoveError
from ...engine.odds.ranges import MAX_RANGE_CHARACTERS
from ...engine.rules import RulesLike, as_rules
from ...engine.words import look_up
from ...games.holdem.actions import CALL, FOLD, Action
from ...games.holdem.clock import DecisionClock
from ...games.holdem.match import Match
from ...games.holdem.phh.writer import phh_text
from ...render import pictures
from ..core.assets import assets
from ..core.widget import Screen, Widget, intent, result_trait
from .amounts import legal_raise, read_chips
from .learning_panel import learning_screen
from .match_screen import LEARNER, ending, match_screen
from .replay.replay import Replay, Replaying
from .setup import PRESETS, TITLES, Setup

HANDS_KEPT = 200


class HoldemTable(Replaying, Widget):
    """`preset` is "six-suit" or "short-deck"; the other arguments change its house rules.

    `view` is the learner's view of the hand in progress, and `hands` the last finished hands.
    `now` is the clock's source of seconds.
    """

    _esm, _css = assets(__file__)

    _background_intents = ("tick", "shown")
    _longest_text = MAX_RANGE_CHARACTERS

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
        self._in_blinds, self._learning, self._range = False, False, "random"
        self._timed_out = ""
        warm_odds()
        warm_holdem()
        self._refresh()

    def follow_link(self, detail: str) -> None:
        wanted = self._setup.changed("preset", detail)

        def switch() -> None:
            self._on_leave()
            self._setup = wanted

        self._asking = None
        if wanted.preset != self._setup.preset:
            if self._match and not ending(self._match):
                game, other = TITLES[self._setup.preset].lower(), TITLES[wanted.preset].lower()
                self._ask(
                    f"This link is for {other}, and you are in a {game} match. Switching ends it.",
                    {f"Switch to {other}": switch, "Keep playing": None},
                )
            else:
                switch()
        self._clock.hold("question", bool(self._asking))
        self._refresh()

    def _playing(self) -> Match:
        if not self._match:
            raise IllegalMoveError("Start a match first.")
        return self._match

    @property
    def _moment(self) -> str:
        """Names the decision at hand, so that a late or repeated click can't land on the next."""
        return f"{self._matches}/{self._playing().hand_number}/{len(self.view.log)}"

    def _take_view(self, banked: bool = False) -> None:
        match = self._playing()
        view = match.deal.view(match.seats.index(LEARNER))
        if view.turn == view.seat:
            self._clock.start(banked)
        else:
            self._clock.stop()
        self.set_trait("view", view)

    def _publish(self) -> None:
        self._take_view()
        if self.view.over:
            self.set_trait("hands", (*self.hands[1 - HANDS_KEPT :], self._playing().deal))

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
        try:
            super()._dispatch(message)
        finally:
            self._clock.hold("question", bool(self._asking))

    def _is_deciding(self, moment: str) -> bool:
        return moment == self._moment and self.view.turn == self.view.seat

    def _act(self, moment: str, action: Action) -> None:
        if self._is_deciding(moment):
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
            self._bot = holdem_bot(self._setup.level, self._seed)
            self._match = self._setup.match(f"{self._seed}/{self._matches}")
            self._begin_hand()

    @intent
    def _on_leave(self) -> None:
        self._match = self._replay = None
        self._clock.stop()
        self._clock.hold("rules", False)

    @intent
    def _on_next(self) -> None:
        match = self._playing()
        if match.deal.over and not ending(match):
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
        if self._is_deciding(moment):
            chips = read_chips(amount, self.view.min_bet, blinds)
            self._act(moment, legal_raise(self.view, chips, blinds or self._in_blinds))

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
        self._clock.hold(look_up(reason, {r: r for r in ("rules", "off")}, "pause"), held)

    @intent
    def _on_shown(self, shown: bool) -> None:
        """A view says when it is hidden, and any other that is still on show answers."""
        self._clock.hold("hidden", not shown)

    @intent
    def _on_blinds(self, wanted: bool) -> None:
        self._in_blinds = wanted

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

    def snapshot(self) -> dict[str, Any]:
        setup = self._setup
        return {
            "setup": [setup.preset, setup.rules.name, setup.players, setup.stakes, setup.level],
            "seed": [self._seed, self._matches],
            "clock": [self._clock.holds("off"), self._clock.has_bank],
            "match": self._match and self._match.record(),
            "banked": self._clock.banked,
            "in_blinds": self._in_blinds,
            "learning": [self._learning, self._range],
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        # All of it is read first, so that a damaged snapshot leaves the table as it was.
        preset, rules, *others = snapshot["setup"]
        setup = Setup(preset, as_rules(rules), *others)
        (seed, matches), (off, has_bank) = snapshot["seed"], snapshot["clock"]
        banked, in_blinds = snapshot["banked"], snapshot["in_blinds"]
        learning, their_range = snapshot["learning"]
        bot, match = holdem_bot(setup.level, seed), None
        if snapshot["match"]:
            match = setup.match(f"{seed}/{matches}")
            match.resume(snapshot["match"])

        self._on_leave()
        self._setup, self._seed, self._matches = setup, seed, matches
        self._bot, self._match, self._asking, self._timed_out = bot, match, None, ""
        self._in_blinds, self._learning, self._range = in_blinds, learning, their_range
        self._clock.has_bank = has_bank
        self._clock.hold("off", off)
        self._clock.hold("question", False)
        if match:
            self._take_view(banked)
        self._refresh()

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
            replay = self._replay.screen()
            replay["table"]["inBlinds"] = self._in_blinds
            return screen | {"replay": replay}
        return screen | (
            self._draw_match(self._match) if self._match else {"setup": self._setup.screen()}
        )

    def _draw_match(self, match: Match) -> Screen:
        view = self.view
        in_hand = not view.over and not view.folded[view.seat]
        return match_screen(match, view, self._in_blinds) | {
            "moment": self._moment,
            "timedOut": self._timed_out,
            "rulesOpen": self._clock.holds("rules"),
            "learning": self._learning
            and (learning_screen(view, self._range) if in_hand else {"idle": True}),
        }

    def _picture(self) -> str:
        title = pictures.strong(f"No-limit hold'em under the {self._setup.rules} rules")
        if self._match:
            return pictures.stack(title, pictures.Html(self.view._repr_html_()))
        suits = self._setup.rules.deck[-self._setup.rules.suits :]
        return pictures.stack(title, pictures.card_row(suits), self._setup.screen()["summary"])
