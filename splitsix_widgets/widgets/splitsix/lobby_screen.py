"""What the lobby shows: the join form, then the wait for a friend, the table or a review."""

from typing import TypedDict

from ...games.splitsix.room import LONGEST_NAME, Presence, Status
from ...games.splitsix.scoring import SCORING
from ..cards.rules_menu import RulesMenuScreen
from .coach.reviewer import ReviewScreen
from .seated_table import ScoreScreen, SeatedTable
from .table_screen import FeltScreen, Overlay


class JoinFormScreen(TypedDict):
    modes: list[str]
    rules: RulesMenuScreen
    code: str  # of the room that a link invited the player to
    news: str
    name: str


class RoomScreen(TypedDict):
    code: str
    token: str
    mode: str
    rules: str


class JoinScreen(TypedDict):
    joinForm: JoinFormScreen


class WaitingScreen(TypedDict):
    room: RoomScreen


class RoomReviewScreen(ReviewScreen):
    room: RoomScreen


class RoomTableScreen(FeltScreen, TypedDict):
    room: RoomScreen
    presence: Presence
    opponentNote: str
    rematch: tuple[bool, bool]
    score: ScoreScreen


LobbyScreen = JoinScreen | WaitingScreen | RoomReviewScreen | RoomTableScreen


def join_screen(code: str, name: str, news: str, rules: RulesMenuScreen) -> JoinScreen:
    return JoinScreen(
        joinForm={
            "modes": list(SCORING),
            "rules": rules,
            "code": code,
            "news": news,
            "name": name[:LONGEST_NAME],
        }
    )


def seated_screen(code: str, token: str, status: Status, table: SeatedTable) -> LobbyScreen:
    room = RoomScreen(code=code, token=token, mode=status.view.mode, rules=status.view.rules.name)
    if walkthrough := table.reviewer.walkthrough:
        return RoomReviewScreen(room=room, review=walkthrough.screen())
    if status.opponent is None:
        return WaitingScreen(room=room)
    mine, theirs = status.score
    games = status.game_number if status.view.phase == "over" else status.game_number - 1
    return RoomTableScreen(
        **table.screen(status.opponent, _overlay(status)),
        room=room,
        presence=status.presence,
        opponentNote=_opponent_note(status),
        rematch=status.rematch,
        score={"mine": mine, "theirs": theirs, "games": games},
    )


def _overlay(status: Status) -> Overlay:
    if status.presence == "left" and status.view.phase != "over":
        return Overlay(
            phase="abandoned",
            headline=f"{status.opponent} has left",
            detail="This game can't go on, and doesn't count.",
            locked=True,
        )
    return Overlay()


def _opponent_note(status: Status) -> str:
    if status.presence != "here":
        return status.presence
    return "ready" if status.view.opponent_ready else ""
