"""A lesson as a page of the dashboard, made from its notebook without running it.

Text, code and saved outputs are shown as they are. A cell tagged "live" ends with a widget whose
arguments are plain values, and that widget is built afresh.
"""

import ast
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from html import escape
from importlib import import_module
from itertools import groupby
from typing import Any

import ipywidgets

from ..bundled import bundled
from ..course.notebook_links import notebook_link
from ..course.syllabus import LESSONS, Lesson
from ..course.work.workbook import Workbook
from ..engine.words import look_up
from ..render.markdown import Renderer, highlighted, html_of
from ..widgets.core.assets import sharing_scripts
from ..widgets.core.widget import Widget
from ..widgets.course.course import Course
from ..widgets.course.exercise import Exercise
from ..widgets.course.prose import Prose

Cell = dict[str, Any]

_ON_A_PAGE = (
    '<p class="sx-small"><a href="#lessons">All lessons</a> · Lesson {number}. The games and '
    "questions on this page are live. To change and run its code, {notebook}.</p>"
)


def _page_address(url: str) -> str:
    notebook = re.fullmatch(r"(\d+)-[\w-]+\.ipynb", url)
    return f"#lessons/{int(notebook[1])}".removesuffix("/0") if notebook else url


def _output_html(output: Cell, cell: Cell) -> str:
    data = {kind: "".join(lines) for kind, lines in output.get("data", {}).items()}
    if "image/png" in data:
        source = f"data:image/png;base64,{data['image/png'].strip()}"
        return f'<img class="sx-figure" alt="{escape(cell["metadata"]["alt"])}" src="{source}">'
    if "text/markdown" in data:
        return html_of(data["text/markdown"])
    text = data.get("text/plain") or "".join(output.get("text", ()))
    return data.get("text/html") or f'<pre tabindex="0">{escape(text.rstrip())}</pre>'


def _cell_html(cell: Cell) -> str:
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        return Renderer(_page_address).html_of(source)
    return highlighted(source) + "".join(_output_html(out, cell) for out in cell["outputs"])


def _live_widget(cell: Cell, workbook: Workbook) -> Widget:
    call: Any = ast.parse("".join(cell["source"])).body[-1].value  # type: ignore[attr-defined]
    if call.func.attr == "Exercise":
        return Exercise(ast.literal_eval(call.args[0]), _workbook=workbook)
    build = getattr(import_module("..", __package__), call.func.attr)
    options = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
    widget: Widget = build(*map(ast.literal_eval, call.args), **options)
    return widget


def lesson_parts(lesson: Lesson, workbook: Workbook) -> Iterator[Widget]:
    notebook = json.loads((bundled("lessons") / lesson.file).read_text(encoding="utf-8"))
    cells = [cell for cell in notebook["cells"] if "notebook-only" not in _tags(cell)]
    link = escape(notebook_link(lesson.file))
    way = f'<a href="{link}" target="_blank">open the notebook</a>' if link else "use the notebook"
    opening = _ON_A_PAGE.format(number=lesson.number, notebook=way)
    for live, run in groupby(cells, lambda cell: "live" in _tags(cell)):
        if live:
            yield from (_live_widget(cell, workbook) for cell in run)
        else:
            yield Prose(opening + "".join(map(_cell_html, run)))
            opening = ""


def _tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", ()))


class Lessons(ipywidgets.VBox):  # type: ignore[misc]
    """The list of lessons, or the one that is open."""

    children: tuple[Widget, ...]

    def __init__(
        self, workbook: Workbook, keep: Callable[[str, Widget], None], stage: ipywidgets.Box
    ) -> None:
        """`keep` saves a game on a page, under a name. `stage` holds the dashboard's sections."""
        self._workbook, self._keep, self._stage, self._open = workbook, keep, stage, ""
        self._course = Course(_workbook=workbook)
        super().__init__([self._course])
        self.add_class("sx-lesson")

    def follow_link(self, detail: str) -> None:
        if detail == self._open:
            return
        by_number = {str(lesson.number): lesson for lesson in LESSONS}
        lesson = look_up(detail, by_number, "lesson") if detail else None
        before, self._open = self.children, detail
        with sharing_scripts(s.script for s in self._stage.children if isinstance(s, Widget)):
            parts = tuple(lesson_parts(lesson, self._workbook)) if lesson else (self._course,)
        self.children = parts
        _close(part for part in before if part is not self._course)
        seen = Counter[str]()
        for part in self.children:
            seen[kind := type(part).__name__] += 1
            self._keep(f"{detail}/{kind[:13]}/{seen[kind]}", part)

    def close(self) -> None:
        if self.comm:
            _close({*self.children, self._course})
        super().close()


def _close(parts: Iterable[Widget]) -> None:
    for part in parts:
        part.close()
        part.layout.close()
