import json

import pytest

import splitsix_widgets as sx
from splitsix_widgets.engine.ranking import winners
from tests.widgets.page import play_game, send


def lay_out(widget, split):
    for label, hand in split.items():
        for card in hand:
            send(widget, "place", card=str(card), target=label)
    return send(widget, "confirm")


def test_the_tutor_holds_a_costly_move_until_the_learner_insists():
    table = sx.SplitSixTable(seed="LEARN296", tutor=True)
    advice = sx.advise(table.view)
    assert lay_out(table, advice.options[-1].move)["coach"]["warning"]
    assert table.view.phase == "split"
    assert send(table, "rethink", hint=True)["detail"] == advice.hint
    assert send(table, "insist")["phase"] == "split"
    send(table, "confirm")
    send(table, "insist")
    assert table.view.hands == advice.options[-1].move


def test_the_tutor_lets_good_and_forced_moves_through():
    table = sx.SplitSixTable(seed="LEARN296", tutor=True)
    send(table, "arrange", place=0)
    send(table, "confirm")
    for _ in range(2):
        send(table, "play", label=sx.advise(table.view).best.move)
        send(table, "next")
    assert send(table, "play", label=table.view.remaining[0])["phase"] == "over"


def test_advice_comes_on_request_and_never_for_a_board_not_yet_shown():
    table = sx.SplitSixTable(seed=1)
    assert table._screen["coach"]["advice"] is None
    assert len(send(table, "advice", shown=True)["coach"]["advice"]["options"]) == 15
    lay_out(table, sx.advise(table.view).best.move)
    assert len(send(table, "advice", shown=True)["coach"]["advice"]["options"]) == 3
    send(table, "play", label="A")
    assert send(table, "advice", shown=True)["coach"]["advice"] is None
    assert "Finish the game" in send(table, "review", shown=True)["notice"]


def test_a_retry_is_graded_and_leaves_the_game_alone():
    table = sx.SplitSixTable(seed=1)
    play_game(table)
    final, found = table.view, sx.review(table.games[0])
    review = send(table, "review", shown=True)["review"]
    assert review["parts"]["luck"] == found.luck
    assert all(hand["cards"] for hand in review["table"]["theirs"])
    assert send(table, "retry")["review"]["table"]["theirs"] == [None] * 3
    answer = lay_out(table, found.decisions[0].advice.best.move)["review"]["table"]
    assert answer["headline"] == "That is the best move"
    send(table, "step", step=3)
    assert "forced" in send(table, "retry")["notice"]
    assert (send(table, "review", shown=False)["phase"], table.view) == ("over", final)


def answer(puzzles, right):
    puzzle = puzzles._puzzle
    if puzzles._screen["showdown"]:
        truth = {(0,): "Hand 1", (1,): "Hand 2", (0, 1): "A tie"}[winners(puzzle.best_hands)]
        wrong = "Hand 2" if truth == "Hand 1" else "Hand 1"
        return send(puzzles, "call", answer=truth if right else wrong)
    move = puzzle.advice.options[0 if right else 1].move
    return send(puzzles, "play", label=move) if isinstance(move, str) else lay_out(puzzles, move)


def test_mixed_puzzles_keep_a_streak_and_explain_only_afterwards():
    puzzles, streaks = sx.Puzzles(seed=1), []
    for right in (True, True, True, False, False, False, True):
        assert "reason" not in str(puzzles._screen)
        if showdown := puzzles._screen["showdown"]:
            assert (showdown["lifted"], showdown["headline"]) == ([], None)
            assert not any(hand["name"] or hand["ahead"] for hand in showdown["hands"])
        screen = answer(puzzles, right)
        assert screen["right"] is right
        assert screen["table"]["advice"] if screen["table"] else screen["showdown"]["detail"]
        streaks.append(puzzles.streak)
        send(puzzles, "next")
    assert (streaks, puzzles.solved, puzzles.tried) == ([1, 2, 3, 0, 0, 0, 1], 4, 7)


@pytest.mark.parametrize("kind", ["split", "pick", "winner"])
def test_a_seed_fixes_the_puzzles_and_each_is_answered_once(kind):
    one, other = sx.Puzzles(kind, seed="class"), sx.Puzzles(kind, seed="class")
    first = one._picture()
    send(one, "next")
    assert one._picture() == first == other._picture()
    answer(one, right=False)
    assert answer(one, right=True)["notice"]
    send(one, "next")
    assert (one._picture() != first, one.tried, one.solved) == (True, 1, 0)


def test_saved_puzzles_can_be_neither_skipped_nor_answered_twice():
    def reloaded(puzzles):
        again = sx.Puzzles("winner")
        answer(again, right=True)
        again.restore(json.loads(json.dumps(puzzles.snapshot())))
        return again

    puzzles = sx.Puzzles(seed=1)
    for right in (True, True, False, True):
        answer(puzzles, right)
        after_answering = reloaded(puzzles)
        send(puzzles, "next")
        assert after_answering._draw() == reloaded(puzzles)._draw() == puzzles._draw()
    assert puzzles._screen["record"] == {"streak": 1, "longest": 2, "solved": 3, "tried": 4}


def test_choosing_the_same_puzzle_again_leaves_the_cards_where_they_are():
    puzzles = sx.Puzzles(seed=1)
    card = puzzles._screen["table"]["split"]["tray"][0]
    table = send(puzzles, "place", card=card, target="B")["table"]
    assert send(puzzles, "kind", kind="split")["table"] == table


def test_a_wrong_answer_is_told_whose_move_costs_the_points():
    puzzles = sx.Puzzles("pick", seed=1)
    loss = puzzles._puzzle.advice.options[1].loss
    assert f"your move earns {loss:.2f} points less" in answer(puzzles, False)["table"]["detail"]


def test_a_showdown_puzzle_shows_its_own_ranking_and_marks_it_only_afterwards():
    puzzles = sx.Puzzles("winner", seed=1)
    for _ in range(6):
        ladder = puzzles._screen["showdown"]["ladder"]
        assert [step["name"] for step in ladder] == list(puzzles._puzzle.rules.order)
        assert not any(step["holders"] for step in ladder)
        ladder = answer(puzzles, right=True)["showdown"]["ladder"]
        marks = {hand: step["name"] for step in ladder for hand in step["holders"]}
        assert [marks["1"], marks["2"]] == [hand.category for hand in puzzles._puzzle.best_hands]
        send(puzzles, "next")
