"""A notebook in a class. Its requests go as JSON, over a line that can be cut."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import splitsix_widgets as sx
from splitsix_widgets.classroom import attendance, reception
from splitsix_widgets.classroom.messages import LONGEST_MESSAGE, read_link
from splitsix_widgets.course.work import workbook
from splitsix_widgets.engine.errors import ClassError, PokerError
from splitsix_widgets.storage.events import Event
from splitsix_widgets.storage.sql.classes import Classes
from splitsix_widgets.storage.store import open_store
from tests.classroom.school import TeachersPage, answer, join
from tests.widgets.page import choose, personal_code, send, start_afresh


def ask(request):
    server = reception.Reception(Classes(open_store()), on_dashboard=False)
    try:
        return server.answer(json.loads(json.dumps({"version": 1} | request)))
    except PokerError as error:
        return {"problem": str(error)}


@pytest.fixture
def network(monkeypatch):
    class Line:
        is_up, held, traffic = True, None, []

        def __init__(self, _server):
            pass

        def ask(self, request, then):
            assert len(json.dumps(request)) <= LONGEST_MESSAGE
            reply = json.loads(json.dumps(ask(request))) if Line.is_up else None
            Line.traffic.append(reply)
            then(reply) if Line.held is None else Line.held.append(lambda: then(reply))

    monkeypatch.setattr(attendance, "WebLine", Line)
    return Line


def join_by_link(code, name, personal=""):
    course = sx.Course()
    send(course, "panel", shown=True)
    send(course, "find_class", typed=f"school.test:8866/class/{code}")
    send(course, "join_class", name=name, row=-1, personal_code=personal)
    return course


def settle(widget):
    for _ in range(3):
        screen = send(widget, "look")
    return screen["learner"]


def test_answers_arrive_after_a_spell_offline_and_a_new_kernel(network, database):
    teacher = TeachersPage()
    send(sx.Exercise("1.2"), "check", answer="6")
    course = join_by_link(teacher.code, "Ada")
    assert settle(course)["classNote"] == "12B"
    assert teacher.statuses() == {"Ada": {"1.2": "right"}}

    network.is_up = False
    send(sx.Exercise("1.4"), "check", answer="105")
    assert settle(course)["classNote"] == "not reaching the class"
    workbook._own_workbook.cache_clear()
    network.is_up = True
    assert settle(sx.Course())["classNote"] == "12B"
    assert teacher.statuses() == {"Ada": {"1.2": "right", "1.4": "right"}}


def test_a_personal_code_makes_the_notebook_and_the_dashboard_one_learner(network):
    teacher = TeachersPage()
    answer(page := join(teacher.code, "Ada"), "eight-cards", "105")
    course = join_by_link(teacher.code, "Ada", personal="AAAA-AAAA")
    assert "Nobody there" in course._screen["learner"]["panel"]["joining"]["problem"]
    settle(join_by_link(teacher.code, "Ada", personal=personal_code(page).lower()))
    send(sx.Exercise("1.2"), "check", answer="6")
    settle(course)
    assert course.solved == ("1.2", "1.4")
    assert teacher.statuses() == {"Ada": {"1.2": "right", "1.4": "right"}}


def test_a_notebook_is_sent_nobody_elses_work_or_name(network):
    teacher = TeachersPage()
    answer(bo := join(teacher.code, "Bozena"), "deck-project", "A secret plan.")
    answer(bo, "guess-splits", "31 to 100")
    course = join_by_link(teacher.code, "Ada")
    # Even a learner's identity, which a file in Downloads would give away, opens nothing.
    course._workbook.note("", "identity", bo.workbook.journal.identities[0])
    settle(course)
    for private in ("Bozena", "secret plan", "31 to 100", teacher.secret, bo.workbook.record.code):
        assert private not in repr(network.traffic)


def test_a_late_reply_for_the_last_learner_reaches_neither_page_nor_record(network):
    teacher = TeachersPage()
    answer(page := join(teacher.code, "Ada"), "eight-cards", "105")
    course = join_by_link(teacher.code, "Ada", personal=personal_code(page))
    answer(page, "score-a-game", "6")
    network.held = []
    send(course, "look")
    start_afresh(course)
    network.held.pop()()
    send(sx.Exercise("1.6"), "check", answer="0.5")
    assert (settle(course)["classNote"], course.solved, network.held) == ("", (), [])
    assert teacher.statuses() == {"Ada": {"1.2": "right", "1.4": "right"}}


def test_a_large_record_goes_in_parts_and_a_full_one_is_refused(network, monkeypatch):
    teacher = TeachersPage()
    course = join_by_link(teacher.code, "Ada")
    course._workbook.merge(Event(f"e{n}", n, "try", "deck-project", "é" * 4000) for n in range(30))
    settle(course)
    journal = teacher.widget._class.progress.journals[teacher.learners("Ada")[0]]
    assert len(journal) == len(course._workbook.journal)
    monkeypatch.setattr(reception, "MOST_EVENTS", 10)
    send(sx.Exercise("1.2"), "check", answer="6")
    assert "is full" in settle(course)["panel"]["joining"]["problem"]


def test_leaving_and_being_removed_stop_the_sending(network):
    teacher = TeachersPage()
    settle(course := join_by_link(teacher.code, "Ada"))
    send(course, "leave_class")
    choose(course, "Yes")
    send(sx.Exercise("1.2"), "check", answer="6")
    assert (settle(course)["classNote"], teacher.statuses()) == ("", {"Ada": {}})
    settle(join_by_link(teacher.code, "Ada"))
    teacher("remove", learner=teacher.learners("Ada")[-1])
    teacher.choose("Only take")
    assert settle(course)["panel"]["joining"]["problem"] == attendance.REMOVED


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["try", "eight-cards", "name", "e1", ""]),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(events=st.lists(st.lists(json_values, min_size=5, max_size=5) | json_values), mark=st.text())
def test_whatever_is_sent_the_teachers_page_goes_on(events, mark):
    teacher = TeachersPage(name="")
    code = (teacher.widget._screen["open"] or teacher("create", name="12B"))["code"]
    own = {"key": "k" * 32}
    ask(own | {"do": "join", "code": code, "name": "Ada", "row": 10**30, "personal_code": ""})
    reply = ask(own | {"do": "sync", "stamp": "", "here": True, "mark": mark, "events": events})
    assert reply["view"]["name"] == "12B"
    assert list(teacher.statuses()) == ["Ada"]


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"do": "answer"},
        {"do": ["look"]},
        {"do": "look"},
        {"do": "look", "code": 1},
        {"do": "leave", "key": "k"},
    ],
)
def test_a_request_that_is_not_understood_is_refused(request_):
    assert "didn't understand" in ask(request_)["problem"]


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        ("http://10.0.0.5:8866/class/ACDE-FHJK", "http://10.0.0.5:8866/"),
        (" 10.0.0.5:8866/class/acdefhjk/ ", "http://10.0.0.5:8866/"),
        ("<https://hub.test/services/cards/class/ACDE FHJK>.", "https://hub.test/services/cards/"),
        ("http://[::1]:8866/?token=T#class/ACDEFHJK", "http://[::1]:8866/"),
        ("http://school.test/#class/ACDEFHJK", "http://school.test/"),
    ],
)
def test_a_link_is_read_as_people_paste_it(typed, server):
    assert read_link(typed) == (server, "ACDEFHJK")


@pytest.mark.parametrize(
    "typed",
    [
        "ACDE-FHJK",
        "",
        "/class/ACDEFHJK",
        "a:b/class/ACDEFHJK",
        "a/class/AC",
        "file:///x/class/ACDEFHJK",
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(ClassError):
        read_link(typed)
