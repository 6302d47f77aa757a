"""Every number in a lesson's prose is listed in quoted_numbers.toml, and is worked out here."""

import math
import re
import tomllib
from pathlib import Path
from statistics import NormalDist

import matplotlib
import pytest

from splitsix_widgets.ai.splitsix import coach
from splitsix_widgets.course.syllabus import LESSONS
from splitsix_widgets.games.splitsix.scoring import points_of_both
from tests.course.notebooks import cells_of, prose_of

HERE = Path(__file__).parent
QUOTED = tomllib.loads((HERE / "quoted_numbers.toml").read_text(encoding="utf-8"))
WORDS = {
    "one": 1,
    "twice": 2,
    "four": 4,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "ten": 10,
    "sixteen": 16,
    "eighteen": 18,
}
NUMBER = r"−?\d+(?:,\d{3})*(?:\.\d+)?%?"
# Titles, links, code, list items, formulas, and things that are merely numbered.
NOT_QUANTITIES = (
    r"^# .*|\[.*?\]\(.*?\)|`.*?`|^\d\. |\(1 − p\)|(?:[Ll]esson|round|steps|Hand) \d+(?: and \d)?"
)


def scored(results, mode="standard"):
    return points_of_both(["LDW".index(letter) - 1 for letter in results], mode)[0]


def measured(match):
    """A figure that takes too long to measure here, from the benchmark's published table."""
    table = (HERE.parent.parent / "docs" / "measurements.md").read_text(encoding="utf-8")
    return float(re.search(rf"\| {match} \| (\S+)", table)[1])


def names_defined_by(lesson, monkeypatch):
    matplotlib.use("svg")
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: matplotlib.pyplot.close("all"))
    names = {"display": print, "comb": math.comb, "NormalDist": NormalDist}
    for cell in cells_of(lesson.file, "code"):
        if "live" not in cell.metadata.get("tags", ()):
            exec(cell.source, names)
    return names | {"scored": scored, "measured": measured, "COACH_DEALS": coach.DEALS}


def rounds_to(value, phrase):
    quoted = re.search(rf"({NUMBER}|[a-z]+)$", phrase)[1]
    digits = str(WORDS.get(quoted, quoted)).replace(",", "").replace("−", "-").rstrip("%")
    scaled = value * 100 if quoted.endswith("%") else value
    return round(scaled, len(digits.partition(".")[2])) == float(digits)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.file)
@pytest.mark.slow
def test_each_quoted_number_is_what_the_engine_gives(lesson, monkeypatch):
    names, wrong = names_defined_by(lesson, monkeypatch), {}
    for phrase, expression in QUOTED[Path(lesson.file).stem].items():
        if expression != "given" and not rounds_to(value := eval(expression, names), phrase):
            wrong[phrase] = value
    assert wrong == {}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.file)
def test_no_number_in_the_prose_is_left_out(lesson):
    prose, covered = prose_of(lesson.file), set()
    for phrase in QUOTED[Path(lesson.file).stem]:
        assert phrase in prose
        covered.update(match.end() for match in re.finditer(re.escape(phrase), prose))
    blanked = re.sub(NOT_QUANTITIES, lambda match: " " * len(match[0]), prose, flags=re.MULTILINE)
    loose = (match for match in re.finditer(NUMBER, blanked) if match.end() not in covered)
    assert [prose[match.start() - 30 : match.end()] for match in loose] == []
