"""A game of SplitSix against the computer."""

from ..ai.splitsix_bots import LEVELS, splitsix_bot
from ..ai.warm_up import warm_ranking
from ..engine import pictures
from ..engine.cards import Seed, seed_text
from ..engine.errors import IllegalMoveError
from ..games.scoring import SCORING, as_mode
from ..games.splitsix import SplitSix
from .arrangement import Arrangement, Arranging
from .assets import assets
from .base import Screen, Widget, intent, result_trait
from .deal_codes import next_code, random_code, read_code
from .table_screen import table_screen

LEARNER, COMPUTER = 0, 1


class SplitSixTable(Arranging, Widget):
    """Play the computer. `seed` is the deal code: the same code deals the same cards.

    `view` is the learner's view of the game in progress, `games` the finished games, and
    `score` the running points (the learner's, the computer's) at this level and mode.
    """

    _esm, _css = assets("splitsix_table")

    view = result_trait()
    games = result_trait(())
    score = result_trait((0, 0))

    def __init__(self, level: str = "medium", mode: str = "standard", seed: Seed = None) -> None:
        super().__init__()
        self._level, self._mode = splitsix_bot(level).name, as_mode(mode)
        self._totals: dict[tuple[str, str], tuple[int, int, int]] = {}
        self._followed = ""
        warm_ranking()
        self._deal(None if seed is None else read_code(seed_text(seed)))
        self._refresh()

    def _deal(self, code: str | None) -> None:
        # A code gives away the whole deck, so one that nobody chose is shown only afterwards.
        self._code, self._code_was_chosen = code or random_code(), code is not None
        self._arrangement = Arrangement(SplitSix(seed=self._code).view(LEARNER).cards)
        self._seat_players()

    def _seat_players(self) -> None:
        self._game = SplitSix(self._mode, seed=self._code)
        self._bot = splitsix_bot(self._level, seed=self._code)
        self._showdown = False
        self._publish()

    @property
    def _total(self) -> tuple[int, int, int]:
        """The learner's points, the computer's, and the games played."""
        return self._totals.get((self._bot.name, self._game.mode), (0, 0, 0))

    def _publish(self) -> None:
        self.set_trait("view", self._game.view(LEARNER))
        self.set_trait("score", self._total[:2])

    def _follow_link(self, detail: str) -> None:
        # Coming back with the browser's Back button must not deal over the game in progress.
        if detail != self._followed:
            self._followed = detail
            self._on_deal(detail)
            self._refresh()

    def _open_arrangement(self) -> Arrangement:
        if self.view.hands:
            raise IllegalMoveError("You have already split, and a split is final.")
        return self._arrangement

    @intent
    def _on_confirm(self) -> None:
        mine, theirs = (
            self._open_arrangement().finished(),
            self._bot.split(self._game.view(COMPUTER)),
        )
        self._game.split(LEARNER, mine)
        self._game.split(COMPUTER, theirs)
        self._publish()

    @intent
    def _on_play(self, label: str) -> None:
        if self._showdown and not self._game.over:
            raise IllegalMoveError("Deal the next board before you pick a hand.")
        self._game.play(LEARNER, label)
        self._game.play(COMPUTER, self._bot.choose(self._game.view(COMPUTER)))
        self._showdown = True
        if self._game.over:
            (mine, theirs, games), points = self._total, self._game.points
            total = mine + points[LEARNER], theirs + points[COMPUTER], games + 1
            self._totals[self._bot.name, self._game.mode] = total
            self.set_trait("games", (*self.games, self._game))
        self._publish()

    @intent
    def _on_next(self) -> None:
        self._showdown = self._game.over

    @intent
    def _on_rematch(self) -> None:
        if self._game.over:
            self._deal(next_code(self._code) if self._code_was_chosen else None)

    @intent
    def _on_deal(self, code: str) -> None:
        self._deal(read_code(code) if code.strip() else None)

    @intent
    def _on_settings(self, level: str, mode: str) -> None:
        self._level, self._mode = splitsix_bot(level).name, as_mode(mode)
        if not self.view.hands:
            self._seat_players()

    def _draw(self) -> Screen:
        mine, theirs, games = self._total
        return table_screen(self.view, self._showdown, "The computer") | {
            "split": self._arrangement.screen() if self.view.phase == "split" else None,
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
