import re

import nbformat
import pytest

from splitsix_widgets.bundled import bundled
from splitsix_widgets.course.syllabus import LESSONS
from tests.course.notebooks import cells_of, prose_of

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.file)
NOTEBOOKS = sorted(bundled("lessons").glob("*.ipynb"))


@every_lesson
def test_it_has_its_tasks_in_order_and_none_of_their_solutions(lesson):
    code = "\n".join(cell.source for cell in cells_of(lesson.file, "code"))
    assert re.findall(r'sx.Exercise\("(.*?)"', code) == [task.name for task in lesson.tasks]
    for question in lesson.questions:
        assert question.working not in str(cells_of(lesson.file))
        if question.kind == "code":
            assert f"def {question.signature}:\n    return ..." in code


@every_lesson
def test_it_is_an_essay_with_goals_and_a_recap(lesson):
    prose = prose_of(lesson.file)
    assert prose.startswith(f"# {lesson.title}\n")
    assert re.search("will be able to:.*## Change something.*## Recap", prose, re.DOTALL)
    assert 1000 <= len(prose.split()) <= 2000


def test_the_index_lists_every_lesson():
    for lesson in LESSONS:
        row = f"| {lesson.number} | [{lesson.title}]({lesson.file}) | {lesson.teaches} |"
        assert row in prose_of(NOTEBOOKS[0].name)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)
def test_it_reads_well_without_a_kernel(path):
    assert path.stat().st_size < 250_000
    assert "widgets" not in nbformat.read(path, as_version=4).metadata
    for link in re.findall(r"\]\((.*?)\)", prose_of(path.name)):
        assert (path.parent / link).exists()
    for cell in cells_of(path.name, "code"):
        assert cell.execution_count
        for output in cell.outputs:
            kinds = set(output.get("data", ()))
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
            assert not any("widget" in kind for kind in kinds)
            assert "image/png" not in kinds or cell.metadata.alt
            is_widget = output.get("data", {}).get("text/plain", "").endswith("widget>")
            assert is_widget == ("live" in cell.metadata.get("tags", ()))


def test_only_the_lesson_on_calling_has_betting():
    for lesson in LESSONS:
        text = "\n".join(cell.source for cell in cells_of(lesson.file))
        assert bool(re.search(r"(?i)hold'?em|\bchips\b|\bbet(s|ting)?\b", text)) == (
            lesson.number == 11
        )


def test_the_match_that_shows_luck_has_no_shared_deal():
    (table,) = (
        cell for cell in cells_of("10-luck.ipynb", "code") if "SplitSixTable" in cell.source
    )
    assert "seed" not in table.source
