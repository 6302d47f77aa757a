"""The SplitSix table as one seat sees it. Only a view goes in, so no hidden card can come out."""

from ...engine.ranking import Hand, best_hand
from ...engine.rules import STANDARD
from ...engine.words import sentence
from ...games.splitsix.scoring import OUTCOME_NAMES, ROUNDS, SCORING, Result, tally
from ...games.splitsix.view import Round, SplitSixView
from ..cards.table_ladder import ladder_screen
from ..core.widget import Screen, codes

_RESULTS = {Result.WIN: "won", Result.DRAW: "drawn", Result.LOSS: "lost"}


def table_screen(view: SplitSixView, showdown: bool, opponent: str) -> Screen:
    """`showdown` holds the last finished round on the table, before the next board is shown."""
    last = view.rounds[-1] if showdown else None
    board = last.board if last else view.board
    headline, detail = _prompt(view, last, opponent)
    return {
        "phase": "showdown" if last and view.phase != "over" else view.phase,
        "round": len(view.rounds) + bool(board and not last),
        "board": codes(board),
        "hands": [_my_hand(view, label, last) for label in view.hands],
        "theirs": [_their_hand(finished, finished is last) for finished in view.rounds]
        + [None] * (ROUNDS - len(view.rounds)),
        "lifted": codes(max(last.best_hands).cards) if last else [],
        "ladder": ladder_screen(STANDARD, _in_play(view, last)),
        "opponent": opponent,
        "headline": headline,
        "detail": detail,
        "outcome": _outcome(view, opponent) if view.phase == "over" else None,
        "results": [_RESULTS[finished.result] for finished in view.rounds],
        "scoring": [
            {"name": OUTCOME_NAMES[key], "points": points, "scored": key == _scoring_tally(view)}
            for key, points in SCORING[view.mode].items()
        ],
    }


def settled_hands(table: Screen, move: object) -> list[Screen]:
    """The learner's hands once a move is chosen, with nothing left to drag or click."""
    if table.get("split"):
        return [hand | {"waiting": True} for hand in table["split"]["hands"]]
    return [hand | {"playable": False, "now": hand["label"] == move} for hand in table["hands"]]


def _in_play(view: SplitSixView, last: Round | None) -> dict[str, Hand]:
    """The two hands at a showdown, or else what each hand that is left makes on the board."""
    if last:
        return dict(zip(("You", "They"), last.best_hands, strict=True))
    if not view.board:
        return {}
    played = {finished.label for finished in view.rounds}
    return {
        label: best_hand(view.board + cards)
        for label, cards in view.hands.items()
        if label not in played
    }


def _my_hand(view: SplitSixView, label: str, last: Round | None) -> Screen:
    hand: Screen = {"label": label, "cards": codes(view.hands[label])}
    for number, finished in enumerate(view.rounds, 1):
        if finished.label == label:
            name = finished.best_hands[0].name
            played = f"{_RESULTS[finished.result]} round {number}"
            return hand | {"name": name if finished is last else played, "now": finished is last}
    if view.board and not last:
        best = best_hand(view.board + view.hands[label])
        choice = {"playable": view.phase == "pick", "now": label == view.picked}
        return hand | {"name": best.name, "five": codes(best.cards)} | choice
    return hand | {"name": "still to play", "waiting": True}


def _their_hand(finished: Round, now: bool) -> Screen:
    return {"cards": codes(finished.theirs), "name": finished.best_hands[1].name, "now": now}


def _prompt(view: SplitSixView, last: Round | None, opponent: str) -> tuple[str, str]:
    number = len(view.rounds)
    if last:
        verdicts = {
            Result.WIN: f"You win round {number}",
            Result.DRAW: f"Round {number} is a draw",
            Result.LOSS: f"{opponent} wins round {number}",
        }
        return verdicts[last.result], sentence(last.reason)
    if view.phase == "split":
        return "Make three hands of two", ""
    if view.phase == "wait":
        done = f"You have picked hand {view.picked}." if view.picked else "Your split is in."
        return f"Waiting for {opponent}", done
    if len(view.remaining) == 1:
        return f"Round {ROUNDS}: play hand {view.remaining[0]}", "It is the only one left."
    return f"Round {number + 1}: pick a hand for this board", "Each hand can be played only once."


def _scoring_tally(view: SplitSixView) -> tuple[int, int] | None:
    """The wins and draws of whoever scored."""
    mine, theirs = view.points
    side = 1 if mine else -1
    return tally(side * r.result for r in view.rounds) if mine or theirs else None


def _outcome(view: SplitSixView, opponent: str) -> str:
    key = _scoring_tally(view)
    if key is None:
        return "Nobody won two rounds, so nobody scores."
    scorer = "You score" if view.points[0] else f"{opponent} scores"
    return f"{scorer} {max(view.points)} for {OUTCOME_NAMES[key]}."
