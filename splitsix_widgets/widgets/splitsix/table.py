"""A game of SplitSix against the computer."""

import secrets
from collections.abc import Callable
from typing import Any

from ...ai.splitsix.bots import LEVELS, splitsix_bot
from ...ai.splitsix.coach import advise
from ...ai.splitsix.rollouts import Move
from ...ai.warm_up import warm_rollouts
from ...engine.cards import Seed, seed_text
from ...engine.errors import IllegalMoveError
from ...engine.words import random_code
from ...games.splitsix.deal_codes import RANDOM_LENGTH, next_code, read_code
from ...games.splitsix.game import SplitSix, why_no_pick
from ...games.splitsix.scoring import SCORING, as_mode
from ...games.splitsix.splits import Split, as_label
from ...render import pictures
from ..core.assets import assets
from ..core.widget import Screen, Widget, intent, result_trait
from .coach.tutor import Tutor
from .coach.walkthrough import Reviewing, Walkthrough
from .split.arrangement import Arrangement
from .table_screen import table_screen

LEARNER, COMPUTER = 0, 1
OPPONENT = "The computer"


class SplitSixTable(Reviewing, Widget):
    """Play the computer. `seed` is the deal code: the same code deals the same cards.

    With `tutor`, a costly move is held back until the learner insists on it.

    `view` is the learner's view of the game in progress, `games` the finished games, and
    `score` the running points (the learner's, the computer's) at this level and mode.
    """

    _esm, _css = assets(__file__)

    view = result_trait()
    games = result_trait(())
    score = result_trait((0, 0))

    def __init__(
        self,
        level: str = "medium",
        mode: str = "standard",
        seed: Seed = None,
        *,
        tutor: bool = False,
    ) -> None:
        super().__init__()
        self._level, self._mode = splitsix_bot(level).name, as_mode(mode)
        self._totals: dict[tuple[str, str], tuple[int, int, int]] = {}
        self._tutor, self._keeps_games = Tutor(bool(tutor)), True
        warm_rollouts()
        self._deal(None if seed is None else read_code(seed_text(seed)))
        self._refresh()

    def _deal(self, code: str | None) -> None:
        # A code gives away the whole deck, so one that nobody chose is shown only afterwards.
        self._code, self._code_was_chosen = code or random_code(RANDOM_LENGTH), code is not None
        self._arrangement = Arrangement(SplitSix(seed=self._code).view(LEARNER).cards)
        self._seat_players()

    def _seat_players(self) -> None:
        self._game = SplitSix(self._mode, seed=self._code)
        self._bot = splitsix_bot(self._level, seed=self._code)
        self._game_id = secrets.token_hex(16)
        self._showdown, self._walkthrough = False, None
        self._publish()

    @property
    def _total(self) -> tuple[int, int, int]:
        """The learner's points, the computer's, and the games played."""
        return self._totals.get((self._bot.name, self._game.mode), (0, 0, 0))

    def _publish(self) -> None:
        self._tutor.start_decision()
        self.set_trait("view", self._game.view(LEARNER))
        self.set_trait("score", self._total[:2])

    def follow_link(self, detail: str) -> None:
        # Following the link to the game in progress must not start it again.
        self._asking = None
        if read_code(detail) != self._code or self._game.over:
            self._on_deal(detail)
        self._refresh()

    def _replace_game(self, label: str, start: Callable[[], None]) -> None:
        """Call `start`, but ask first if that would end a game that the learner has begun."""
        begun = self.view.hands or self._arrangement.unplaced < len(self._arrangement.six)
        if begun and not self._game.over:
            question = "You are in the middle of a game. Give it up for a new one?"
            self._ask(question, {label: start, "Keep playing": None})
        else:
            start()

    def _open_arrangement(self) -> Arrangement:
        if self._walkthrough:
            return super()._open_arrangement()
        if self.view.hands:
            raise IllegalMoveError("You have already split, and a split is final.")
        self._tutor.held = None
        return self._arrangement

    def _confirm(self) -> None:
        self._propose(self._open_arrangement().finished())

    def _play(self, label: str) -> None:
        if self._showdown and not self._game.over:
            raise IllegalMoveError("Deal the next board before you pick a hand.")
        if self.view.phase != "pick":
            raise IllegalMoveError(why_no_pick(self.view))
        self._propose(as_label(label))

    def _propose(self, move: Move) -> None:
        if not self._tutor.objects(self.view, move):
            self._make(move)

    def _make(self, move: Move) -> None:
        if isinstance(move, Split):
            self._game.split(LEARNER, move)
            self._game.split(COMPUTER, self._bot.split(self._game.view(COMPUTER)))
            self._publish()
            return
        self._game.play(LEARNER, move)
        self._game.play(COMPUTER, self._bot.choose(self._game.view(COMPUTER)))
        self._showdown = True
        if self._game.over:
            (mine, theirs, games), points = self._total, self._game.points
            total = mine + points[LEARNER], theirs + points[COMPUTER], games + 1
            self._totals[self._bot.name, self._game.mode] = total
            earlier = self.games if self._keeps_games else ()
            self.set_trait("games", (*earlier, self._game))
        self._publish()

    @intent
    def _on_tutor(self, on: bool) -> None:
        self._tutor.on = on

    @intent
    def _on_rethink(self, hint: bool) -> None:
        self._tutor.held, self._tutor.hinting = None, hint

    @intent
    def _on_insist(self) -> None:
        if self._tutor.held:
            self._make(self._tutor.held)

    @intent
    def _on_advice(self, shown: bool) -> None:
        self._tutor.advising = shown

    @intent
    def _on_arrange(self, place: int) -> None:
        """Lay the cards out as one of the coach's splits."""
        if self.view.phase == "split":
            for option in advise(self.view).options[place : place + 1]:
                assert isinstance(option.move, Split)
                self._open_arrangement().arrange(option.move)

    @intent
    def _on_review(self, shown: bool) -> None:
        self._walkthrough = Walkthrough(self._game, LEARNER, OPPONENT) if shown else None

    @intent
    def _on_next(self) -> None:
        self._showdown = self._game.over

    @intent
    def _on_rematch(self) -> None:
        if self._game.over:
            self._deal(next_code(self._code) if self._code_was_chosen else None)

    @intent
    def _on_deal(self, code: str) -> None:
        chosen = read_code(code) if code.strip() else None
        self._replace_game(f"Deal {chosen or 'new cards'}", lambda: self._deal(chosen))

    @intent
    def _on_level(self, level: str) -> None:
        self._level = splitsix_bot(level).name
        self._apply_settings()

    @intent
    def _on_mode(self, mode: str) -> None:
        self._mode = as_mode(mode)
        self._apply_settings()

    def _apply_settings(self) -> None:
        if not self.view.hands:
            self._seat_players()

    def snapshot(self) -> dict[str, Any]:
        return {
            "id": self._game_id,
            "code": [self._code, self._code_was_chosen],
            "game": self._game._record(),
            "opponent": self._bot.name,
            "settings": [self._level, self._mode, self._tutor.on],
            "showdown": self._showdown,
        }

    def restore(self, snapshot: dict[str, Any]) -> None:
        # All of it is read first, so that a damaged snapshot leaves the table as it was.
        game_id, showdown = snapshot["id"], snapshot["showdown"]
        (code, chosen), (level, mode, tutor) = snapshot["code"], snapshot["settings"]
        game = SplitSix._from_record(snapshot["game"])
        bot = splitsix_bot(snapshot["opponent"], seed=code)

        self._game_id, self._game, self._bot, self._showdown = game_id, game, bot, showdown
        self._code, self._code_was_chosen = code, chosen
        self._level, self._mode, self._tutor.on = level, mode, tutor
        self._arrangement = Arrangement(game.view(LEARNER).cards)
        self._walkthrough = self._asking = None
        self._publish()
        self._refresh()

    def count_games(self, totals: dict[tuple[str, str], tuple[int, int, int]]) -> None:
        """Take the running score from the learner's record, which holds the games too."""
        self._keeps_games = False
        if totals != self._totals:
            self._totals = totals
            self.set_trait("score", self._total[:2])
            self._refresh(self._screen["notice"])

    def finished_game(self) -> tuple[str, str, Any, int] | None:
        return (self._game_id, self._bot.name, self._game, LEARNER) if self._game.over else None

    def _draw(self) -> Screen:
        if self._walkthrough:
            return {"review": self._walkthrough.screen()}
        mine, theirs, games = self._total
        table = table_screen(self.view, self._showdown, OPPONENT)
        table["split"] = self._arrangement.screen() if self.view.phase == "split" else None
        return self._tutor.over(table, self.view, deciding=not self._showdown) | {
            "opponentNote": self._bot.name,
            "score": {"mine": mine, "theirs": theirs, "games": games},
            "settings": {
                "level": self._level,
                "levels": list(LEVELS),
                "mode": self._mode,
                "modes": list(SCORING),
                "postponed": (self._level, self._mode) != (self._bot.name, self._game.mode),
                "code": self._code if self._code_was_chosen or self._game.over else "",
            },
        }

    def _picture(self) -> str:
        return pictures.stack(
            pictures.strong(
                f"SplitSix against the computer: {self._bot.name}, {self._game.mode} scoring"
            ),
            pictures.card_row([None] * (6 - 2 * len(self.view.rounds)), height=44),
            pictures.Html(self.view._repr_html_()),
        )
