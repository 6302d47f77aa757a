import pytest

import splitsix_widgets as sx
from tests.widgets.page import section, send, start_afresh, visit


def get_right(practice):
    assert send(practice, "check", answer=str(practice._task.right))["status"] == "right"


def miss(practice):
    assert send(practice, "check", answer="-77.7")["status"] == "wrong"


def kinds(practice, label):
    return next(topic["kinds"] for topic in practice._screen["topics"] if topic["label"] == label)


def test_a_topic_is_mastered_when_each_kind_is_right_twice_running():
    practice, seen = sx.Practice(3), []
    for _ in range(6):
        assert practice.mastered == ()
        seen.append(practice._task)
        get_right(practice)
        send(practice, "next")
    assert practice.mastered == sx.Practice().mastered == ("3",)
    assert len({question.name for question in seen[:3]}) == 3
    assert len({question.seed for question in seen}) == 6


@pytest.mark.parametrize("first", [miss, lambda practice: send(practice, "hint")])
def test_what_needed_help_or_a_second_try_comes_again_after_two_others(first):
    practice = sx.Practice([3, "wins"])
    missed = practice._task
    first(practice)
    get_right(practice)
    assert kinds(practice, "3") == ["missed", "new", "new"]
    for _ in range(2):
        send(practice, "next")
        assert practice._task.name != missed.name
        get_right(practice)
    send(practice, "next")
    assert (practice._task.name, practice.status) == (missed.name, "untried")


def test_the_next_day_opens_on_what_was_missed_and_a_reload_keeps_the_numbers():
    practice = section(visit(), "practice")
    send(practice, "only", label="13")
    assert section(visit(address="practice/13"), "practice")._task == practice._task
    miss(practice)
    send(practice, "only", label="3")
    get_right(practice)
    later = section(visit(), "practice")
    assert [topic["label"] for topic in later._screen["topics"] if topic["chosen"]] == ["13"]


def test_the_answer_is_not_sent_and_the_next_learner_starts_from_nothing():
    page = visit(address="practice/3")
    practice = section(page, "practice")
    assert practice._task.working not in repr(practice._screen)
    assert "Have a go first" in send(practice, "solution")["notice"]
    get_right(practice)
    start_afresh(page)
    assert set(kinds(section(page, "practice"), "3")) == {"new"}


def test_topics_that_cannot_be_used_are_refused():
    with pytest.raises(sx.PokerError, match="isn't a lesson"):
        sx.Practice("astrology")
    assert "at least one" in send(sx.Practice(1), "topic", label="1", chosen=False)["notice"]
