"""One tournament has every kind of bot in it, since each costs a process."""

import json
from collections import Counter
from itertools import combinations
from math import hypot

import psutil
import pytest

import splitsix_widgets as sx
from splitsix_widgets.ai.arena.bot_code import BotCode, empty_module, load
from splitsix_widgets.ai.arena.bot_process import BotProcess, Limits, watching
from splitsix_widgets.ai.arena.duel import Terms
from splitsix_widgets.ai.arena.running import play_deals
from splitsix_widgets.ai.arena.tournament import play_tournament, rounds_of
from splitsix_widgets.ai.arena.wire import read_view, write_view
from tests.ai.games import played
from tests.course.bots import STARTER, starter_that

TERMS = Terms(rules=sx.SIX_SUIT)
MEDIUM = "import splitsix_widgets as sx\nbot = sx.splitsix_bot('medium')"
# It notes which process saw which cards.
DIARY = "print(__import__('os').getpid(), view.cards, sep=':', file=open({!r}, 'a'), flush=True)"
FAULTY = {
    "hangs": (starter_that("sum(__import__('itertools').count())"), "ran out of time"),
    "crashes": (starter_that("1 / 0"), "ZeroDivisionError: division by zero (line 6, in split"),
    "exits": (starter_that("__import__('os')._exit(0)"), "Its process ended"),
    "hoards": (starter_that("kept = b'x' * 300_000_000; __import__('time').sleep(9)"), "200 MB"),
    "repeats": (STARTER.replace("max(view.remaining,", "max('A',"), "Hand A has been played"),
    "forgets": (starter_that("return"), "Its split returned None"),
    "garbled": ("class Mine\n", "move, it stopped with SyntaxError: expected ':' (line 1)"),
}


@pytest.fixture(scope="module")
def diary(tmp_path_factory):
    return tmp_path_factory.mktemp("diary") / "seen.txt"


@pytest.fixture(scope="module")
def tournament(diary):
    sound = {
        "medium": MEDIUM,
        "diarist": starter_that(DIARY.format(str(diary))),
        "prints": starter_that("print('{}' * 50_000); __import__('os').write(1, b'{}')"),
    }
    sources = sound | {name: source for name, (source, _) in FAULTY.items()}
    entries = {name: BotCode(source) for name, source in sources.items()}
    return play_tournament(entries, TERMS, Limits(seconds=3, megabytes=200), deals=4)


@pytest.mark.parametrize("name", FAULTY)
def test_a_faulty_bot_is_named_with_the_cause(tournament, name):
    assert FAULTY[name][1] in tournament.problems[name]


def test_the_others_get_what_they_would_in_the_arena(tournament):
    assert set(tournament.standings.table) == {"medium", "diarist", "prints"}
    assert tournament.printers == ["prints"]
    starter = load(BotCode(STARTER), empty_module())()
    for duel in tournament.standings.duels:
        bots = [sx.splitsix_bot("medium") if name == "medium" else starter for name in duel.names]
        deals = [lead.deal for lead in duel.leads]
        assert list(duel.leads) == pytest.approx(play_deals(bots, duel.names, deals, TERMS))
    margins = [duel.margin for duel in tournament.standings.duels if "medium" in duel.names]
    assert tournament.standings.table["medium"][1] == pytest.approx(hypot(*margins) / 2)


def test_no_process_meets_a_deal_twice_or_outlives_the_tournament(tournament, diary):
    seen = [line.split(":") for line in diary.read_text().splitlines()]
    assert max(Counter(cards for _, cards in seen).values()) == 1
    process_of = {cards: int(process) for process, cards in seen}
    duels = [duel for duel in tournament.standings.duels if "diarist" in duel.names]
    games = [sx.SplitSix(seed=lead.deal, rules=TERMS.rules) for d in duels for lead in d.leads]
    assert len(games) == 8
    for game in games:
        one, other = (process_of[str(game.view(seat).cards)] for seat in (0, 1))
        assert one != other
    assert not any(map(psutil.pid_exists, process_of.values()))


def test_a_bot_that_is_always_slow_runs_down_its_clock():
    slow = BotCode(starter_that("__import__('time').sleep(0.3)"))
    bot = BotProcess("slow", slow, Terms(), Limits(seconds=1))
    with watching([bot]):
        bot.start()
        outcomes = play_deals([bot, sx.splitsix_bot("easy")], ["slow", "easy"], [*"abc"], Terms())
        bot.stop()
    assert "ran out of time" in bot.problem
    assert {fault.name for fault in outcomes} == {"slow"}


def test_a_view_crosses_to_a_bot_whole():
    medium = sx.splitsix_bot("medium")
    end = played(medium, medium, seed=1, rules=TERMS.rules).view(1)
    for view in [end, *(view for view, _ in end.free_decisions())]:
        assert read_view(json.loads(json.dumps(write_view(view))), TERMS) == view


@pytest.mark.parametrize("count", [2, 7, 30])
def test_every_pair_meets_once_and_nobody_twice_in_a_round(count):
    rounds = rounds_of(range(count))
    assert sorted(pair for pairs in rounds for pair in pairs) == [*combinations(range(count), 2)]
    assert all(len({*sum(pairs, ())}) == 2 * len(pairs) for pairs in rounds)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (f"{STARTER}class Better(Mine): name = 'last'", "last"),
        (f"{STARTER}bot = Mine(); bot.name = 'chosen'\nclass Other(Mine): pass", "chosen"),
        ("name = 'plain'\ndef split(view): pass\ndef choose(view): pass", "plain"),
        (f"{STARTER}    name = 'copied'\nsx.Exercise('no such thing', Mine)", "copied"),
        (f"{STARTER}    name = 'script'\nif __name__ == '__main__': 1 / 0", "script"),
    ],
    ids=range(5),
)
def test_the_bot_is_found_in_a_file(source, name):
    assert load(BotCode(source), empty_module())().name == name
