"""A tournament: everyone plays the same hidden deals against the computer, once."""

import json
import secrets
import time
from math import hypot
from typing import TypedDict

from ..ai.splitsix.bots import Bot, splitsix_bot
from ..ai.splitsix.review import review
from ..course.work.class_view import Standing
from ..engine.errors import ClassError
from ..engine.rule_links import read_rules_link, write_rules_link
from ..engine.rules import RulesLike
from ..engine.words import whole_number
from ..games.splitsix.game import SplitSix, playable_rules
from ..games.splitsix.record import GameRecord, from_record, to_record
from ..storage.sql.classes import Classes
from ..storage.store import Saved, hashed
from .state import ClassState, Tournament, change_state, state_of, summon

VERSION = 1
MOST_DEALS = 20
STALE = "This tab was out of date: you had already made that move in another."


class Played(TypedDict):
    game: GameRecord
    points: int | None  # less the computer's, once it is over
    loss: float
    margin: float  # of that estimate


class EntryState(TypedDict):
    version: int
    games: list[Played]


def start_tournament(classes: Classes, code: str, deals: int, level: str, rules: RulesLike) -> None:
    splitsix_bot(level)  # raises if there is no such level
    new = Tournament(
        id=secrets.token_hex(8),
        seed=secrets.token_hex(16),
        deals=whole_number(deals, "The number of deals", 1, MOST_DEALS),
        level=level,
        rules=write_rules_link(playable_rules(rules)),
        started_at=time.time(),
        ended=False,
        standings=[],
    )

    def start(state: ClassState) -> None:
        if state["tournament"] and not state["tournament"]["ended"]:
            raise ClassError("A tournament is under way. End it first.")
        state["tournament"] = new
        summon(state, "tournament")

    change_state(classes, code, start)


def end_tournament(classes: Classes, code: str, members: set[str]) -> None:
    running = state_of(classes, code)["tournament"]
    found = standings(classes, running) if running else {}
    shared = sorted((found[owner] for owner in members & found.keys()), key=lambda s: -s["points"])

    def end(state: ClassState) -> None:
        if state["tournament"]:
            state["tournament"].update({"ended": True, "standings": shared})
        if state["summons"] and state["summons"]["address"] == "tournament":
            state["summons"] = None

    change_state(classes, code, end)


def standing_of(games: list[Played]) -> Standing:
    over = [played for played in games if played["points"] is not None]
    return Standing(
        points=sum(played["points"] or 0 for played in over),
        loss=round(sum(played["loss"] for played in over), 4),
        margin=round(hypot(*(played["margin"] for played in over)), 4),
        games=len(over),
    )


def standings(classes: Classes, tournament: Tournament) -> dict[str, Standing]:
    entries = classes.entries(tournament["id"])
    return {owner: standing_of(_games_in(saved)) for owner, (_, saved) in entries.items()}


def _games_in(saved: Saved) -> list[Played]:
    state: EntryState | None = json.loads(saved.text)
    if state and state["version"] != VERSION:
        raise ClassError("That tournament was played on a newer splitsix-widgets.")
    return state["games"] if state else []


class Entry:
    """One learner's games. A move counts only once it is stored, so none can be taken back."""

    def __init__(self, classes: Classes, code: str, owner: str) -> None:
        self._classes, self._code, self._owner = classes, code, owner
        tournament = state_of(classes, code)["tournament"]
        if not tournament:
            raise ClassError("There is no tournament in your class just now.")
        self.id, self.deals = tournament["id"], tournament["deals"]
        self._seed, self._level = tournament["seed"], tournament["level"]
        self._rules = read_rules_link(tournament["rules"])
        first = hashed(f"{self.id}/{owner}"), Saved()
        self._entry, saved = classes.entries(self.id, owner).get(owner, first)
        self._revision, self.games = saved.revision, _games_in(saved)

    def game(self, number: int) -> SplitSix:
        """Counted from 0, as it was last stored."""
        if number < len(self.games):
            return from_record(self.games[number]["game"])
        return SplitSix(seed=f"{self._seed}/{number}", rules=self._rules)

    def bot(self, number: int, moves: int) -> Bot:
        """Seeded for each move, so that it answers everyone alike, reloads or not."""
        return splitsix_bot(self._level, seed=hashed(f"{self._seed}/{number}/{moves}"))

    def check_open(self) -> None:
        state = state_of(self._classes, self._code)
        if not (running := state["tournament"]) or running["id"] != self.id or running["ended"]:
            raise ClassError("The tournament has ended.")
        if state["paused"]:
            raise ClassError("Your teacher has paused the class.")

    def save(self, number: int, game: SplitSix) -> None:
        played = Played(game=to_record(game), points=None, loss=0, margin=0)
        if game.over:
            looked_back = review(game)
            played["points"], played["loss"] = looked_back.result, looked_back.loss
            played["margin"] = hypot(*(decision.margin for decision in looked_back.decisions))
        games = [*self.games[:number], played]
        text = json.dumps(EntryState(version=VERSION, games=games))
        saved = Saved(self._revision + 1, text)
        if not self._classes.save_entry(self._entry, self._code, self.id, self._owner, saved):
            raise ClassError(STALE)
        self._revision, self.games = saved.revision, games
