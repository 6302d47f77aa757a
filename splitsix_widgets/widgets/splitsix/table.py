"""A game of SplitSix against the computer."""

import secrets
from collections.abc import Callable
from typing import TypedDict

from ...ai.splitsix.bots import LEVELS, splitsix_bot
from ...ai.splitsix.coach import advise
from ...ai.warm_up import warm_rollouts
from ...engine.cards import Seed, seed_text
from ...engine.words import random_code
from ...games.splitsix.deal_codes import RANDOM_LENGTH, next_code, read_code
from ...games.splitsix.game import SplitSix
from ...games.splitsix.record import GameRecord, from_record, to_record
from ...games.splitsix.scoring import SCORING, as_mode
from ...games.splitsix.splits import Split
from ...render import pictures
from ..core.assets import assets
from ..core.widget import Widget, intent, result_trait
from .coach.reviewer import ReviewScreen
from .coach.tutor import CoachScreen, Tutor
from .seated_table import ScoreScreen, SeatedTable
from .seats import LEARNER, BotSeat
from .table_screen import FeltScreen

OPPONENT = "The computer"

# By level and mode: the learner's points, the computer's, and the games played.
Totals = dict[tuple[str, str], tuple[int, int, int]]


class SettingsScreen(TypedDict):
    level: str
    levels: list[str]
    mode: str
    modes: list[str]
    postponed: bool  # they apply from the next game
    code: str


class TipScreen(TypedDict):
    target: str  # the part of the table that it points at
    title: str
    text: str
    progress: str


class TableScreen(FeltScreen, TypedDict):
    opponentNote: str
    coach: CoachScreen
    score: ScoreScreen
    settings: SettingsScreen | None
    tip: TipScreen | None
    mayRestart: bool


class SavedTable(TypedDict):
    id: str
    code: tuple[str, bool]  # the deal code, and whether somebody chose it
    game: GameRecord
    opponent: str
    settings: tuple[str, str, bool]  # the level, the mode, and whether the tutor is on
    showdown: bool


class SplitSixTable(Widget):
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
        self._totals: Totals = {}
        self._tutor, self._keeps_games = Tutor(bool(tutor)), True
        self._table = SeatedTable(
            lambda: self._seat,
            opponent_in_review=OPPONENT,
            tutor=self._tutor,
            after_move=self._after_move,
        )
        warm_rollouts()
        self._deal(None if seed is None else read_code(seed_text(seed)))
        self._refresh()

    def _parts(self) -> tuple[object, ...]:
        return *self._table.parts(), self._tutor

    def _deal(self, code: str | None) -> None:
        # A code gives away the whole deck, so one that nobody chose is shown only afterwards.
        self._code, self._code_was_chosen = code or random_code(RANDOM_LENGTH), code is not None
        self._seat_players()
        self._table.start(self._seat.view())
        self._publish()

    def _seat_players(self) -> None:
        game = SplitSix(self._mode, seed=self._code)
        self._seat = BotSeat(game, splitsix_bot(self._level, seed=self._code))
        self._game_id = secrets.token_hex(16)

    @property
    def _game(self) -> SplitSix:
        return self._seat.game

    @property
    def _level_and_mode(self) -> tuple[str, str]:
        """Those of the game on the table, which the settings may be ahead of."""
        return self._seat.bot.name, self._game.mode

    @property
    def _total(self) -> tuple[int, int, int]:
        return self._totals.get(self._level_and_mode, (0, 0, 0))

    def _publish(self) -> None:
        self._tutor.start_decision()
        self._table.catch_up(self._seat.view())
        self.set_trait("view", self._table.view)
        self.set_trait("score", self._total[:2])

    def _after_move(self) -> None:
        if self._game.over:
            (mine, theirs, games), (won, lost) = self._total, self._seat.view().points
            self._totals[self._level_and_mode] = mine + won, theirs + lost, games + 1
            earlier = self.games if self._keeps_games else ()
            self.set_trait("games", (*earlier, self._game))
        self._publish()

    def follow_link(self, detail: str) -> None:
        # Following the link to the game in progress must not start it again.
        self._asking = None
        if read_code(detail) != self._code or self._game.over:
            self._on_deal(detail)
        self._refresh()

    def _replace_game(self, label: str, start: Callable[[], None]) -> None:
        """Call `start`, but ask first if that would end a game that the learner has begun."""
        arrangement = self._table.arrangement
        begun = self.view.hands or arrangement.unplaced < len(arrangement.six)
        if begun and not self._game.over:
            question = "You are in the middle of a game. Give it up for a new one?"
            self._ask(question, {label: start, "Keep playing": None})
        else:
            start()

    @intent
    def _on_insist(self) -> None:
        if self._tutor.held:
            self._table.make(self._tutor.held)

    @intent
    def _on_arrange(self, place: int) -> None:
        """Lay the cards out as one of the coach's splits."""
        if self.view.phase == "split":
            for option in advise(self.view).options[place : place + 1]:
                assert isinstance(option.move, Split)
                self._table.open_arrangement().arrange(option.move)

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
            self._publish()

    def snapshot(self) -> SavedTable:
        return {
            "id": self._game_id,
            "code": (self._code, self._code_was_chosen),
            "game": to_record(self._game),
            "opponent": self._seat.bot.name,
            "settings": (self._level, self._mode, self._tutor.on),
            "showdown": self._table.showdown,
        }

    def restore(self, snapshot: SavedTable) -> None:
        # All of it is read first, so that a damaged snapshot leaves the table as it was.
        game_id, showdown = snapshot["id"], snapshot["showdown"]
        (code, chosen), (level, mode, tutor) = snapshot["code"], snapshot["settings"]
        game = from_record(snapshot["game"])
        bot = splitsix_bot(snapshot["opponent"], seed=code)

        self._game_id, self._seat = game_id, BotSeat(game, bot)
        self._code, self._code_was_chosen = code, chosen
        self._level, self._mode, self._tutor.on = level, mode, tutor
        self._table.start(self._seat.view(), showdown)
        self._asking = None
        self._publish()
        self._refresh()

    def count_games(self, totals: Totals) -> None:
        """Take the running score from the learner's record, which holds the games too."""
        self._keeps_games = False
        if totals != self._totals:
            self._totals = totals
            self.set_trait("score", self._total[:2])
            self._refresh(self._screen["notice"])

    def finished_game(self) -> tuple[str, str, SplitSix, int] | None:
        """Its id, the opponent's level, the game and the learner's seat, once it is over."""
        if not self._game.over:
            return None
        return self._game_id, self._seat.bot.name, self._game, LEARNER

    def _tip(self) -> TipScreen | None:
        """The tutorial's tip for this moment. The settings are hidden while there is one."""
        return None

    def _may_restart(self) -> bool:
        """Whether to offer the tutorial's first deal again."""
        return False

    def _score_screen(self) -> ScoreScreen:
        mine, theirs, games = self._total
        return {"mine": mine, "theirs": theirs, "games": games}

    def _settings_screen(self) -> SettingsScreen:
        return {
            "level": self._level,
            "levels": list(LEVELS),
            "mode": self._mode,
            "modes": list(SCORING),
            "postponed": (self._level, self._mode) != self._level_and_mode,
            "code": self._code if self._code_was_chosen or self._game.over else "",
        }

    def _draw(self) -> TableScreen | ReviewScreen:
        table = self._table
        if walkthrough := table.reviewer.walkthrough:
            return ReviewScreen(review=walkthrough.screen())
        tip = self._tip()
        return TableScreen(
            **table.screen(OPPONENT, self._tutor.overlay(table.view, table.showdown)),
            opponentNote=self._seat.bot.name,
            coach=self._tutor.screen(table.view, table.showdown),
            score=self._score_screen(),
            settings=None if tip else self._settings_screen(),
            tip=tip,
            mayRestart=self._may_restart(),
        )

    def _picture(self) -> str:
        level, mode = self._level_and_mode
        return pictures.stack(
            pictures.strong(f"SplitSix against the computer: {level}, {mode} scoring"),
            pictures.card_row([None] * (6 - 2 * len(self.view.rounds)), height=44),
            pictures.Html(self.view._repr_html_()),
        )
