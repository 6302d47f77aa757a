"""A lesson as a page of the dashboard, made from its notebook without running it.

Text, code and saved outputs are shown as they are. A cell tagged "live" ends with a widget whose
arguments are plain values, and that widget is built afresh; a teacher's cells need no tag. A page
is built only as far as its first open guess, so the answer isn't in the browser until that is
locked in or skipped.
"""

import ast
import inspect
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from html import escape
from importlib import import_module
from itertools import groupby
from typing import Any

import ipywidgets

from ..course.cells import Cell, source_of, tags_of
from ..course.glossary import GLOSSARY
from ..course.lesson import Lesson
from ..course.notebook_links import notebook_link
from ..course.notebooks import notebook_bytes
from ..course.syllabus import offered_lessons
from ..course.work.workbook import Workbook
from ..engine.errors import PokerError
from ..engine.words import look_up
from ..widgets.core.assets import sharing_scripts
from ..widgets.core.widget import Widget
from ..widgets.course.course import Course
from ..widgets.course.exercise import Exercise
from ..widgets.course.prose import Prose
from .cell_html import cell_html

_KIT = import_module("..", __package__)
_BACK = '<p class="sx-small sx-ways"><a href="#lessons">All lessons</a></p>'
_ON_A_PAGE = (
    '<p class="sx-small sx-ways"><a href="#lessons">All lessons</a> · Lesson {label}. The games '
    "and questions on this page are live. To change and run its code, {notebook}.</p>"
)
_PRACTISE = (
    '<p class="sx-ways"><a href="#practice/{label}">Practise this, with fresh numbers</a></p>'
)

Call = tuple[Any, list[Any], dict[str, Any]]  # a widget's class, and its arguments


def _widget_call(cell: Cell) -> Call | None:
    """If the cell ends with one of the kit's widgets, and that has only plain arguments."""
    try:
        match ast.parse(source_of(cell)).body[-1]:
            case ast.Expr(ast.Call(ast.Attribute(attr=name) | ast.Name(name), values, named)):
                kind = getattr(_KIT, name) if name in _KIT.__all__ else None
            case _:
                return None
        if kind is Exercise:  # without the learner's function
            values, named = values[:1], [one for one in named if one.arg == "name"]
        options = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in named}
        arguments = list(map(ast.literal_eval, values))
    except (SyntaxError, ValueError, IndexError, PokerError):
        return None
    return (
        (kind, arguments, options) if inspect.isclass(kind) and issubclass(kind, Widget) else None
    )


def _live_widget(call: Call, workbook: Workbook) -> Widget:
    kind, arguments, options = call
    if "_workbook" in inspect.signature(kind).parameters:
        options["_workbook"] = workbook
    try:
        widget: Widget = kind(*arguments, **options)
    except (PokerError, TypeError) as error:
        return Prose(f"<p>This part of the lesson can't be shown. {escape(str(error))}</p>")
    return widget


def _page_cells(file: str) -> list[Cell]:
    notebook = json.loads(notebook_bytes(file))
    return [cell for cell in notebook["cells"] if "notebook-only" not in tags_of(cell)]


def glossary_parts() -> Iterator[Widget]:
    yield Prose(_BACK + "".join(map(cell_html, _page_cells(GLOSSARY))))


def lesson_parts(lesson: Lesson, workbook: Workbook) -> Iterator[Widget]:
    def call_in(cell: Cell) -> Call | None:
        may_be_live = "live" in tags_of(cell) or (lesson.notebook and cell["cell_type"] == "code")
        return _widget_call(cell) if may_be_live else None

    link = escape(notebook_link(lesson.file))
    way = f'<a href="{link}" target="_blank">open the notebook</a>' if link else "use the notebook"
    opening = _ON_A_PAGE.format(label=lesson.label, notebook=way)
    for live, run in groupby(_page_cells(lesson.file), lambda cell: bool(call_in(cell))):
        if live:
            yield from (_live_widget(call, workbook) for call in map(call_in, run) if call)
        else:
            yield Prose(opening + "".join(map(cell_html, run)))
            opening = ""
    if lesson.own_practice or not lesson.is_own:
        yield Prose(_PRACTISE.format(label=lesson.label))


class Lessons(ipywidgets.VBox):  # type: ignore[misc]
    """The list of lessons, or the one that is open."""

    children: tuple[Widget, ...]

    def __init__(
        self, workbook: Workbook, keep: Callable[[str, Widget], None], stage: ipywidgets.Box
    ) -> None:
        """`keep` saves a game on a page, under a name. `stage` holds the dashboard's sections."""
        self._workbook, self._keep, self._stage, self._open = workbook, keep, stage, ""
        self._course = Course(_workbook=workbook)
        self._unbuilt: Iterator[Widget] = iter(())
        super().__init__([self._course])
        self.add_class("sx-lesson")

    def follow_link(self, detail: str) -> None:
        pages = {one.label: lesson_parts(one, self._workbook) for one in offered_lessons()}
        pages["glossary"] = glossary_parts()
        # Games are saved under the page's own name, however the address spells it.
        name = detail and look_up(detail, {name: name for name in pages}, "lesson")
        if name == self._open:
            return
        self._unbuilt = pages[name] if name else iter([self._course])
        before, self._open = self.children, name
        self._build_on(())
        _close(part for part in before if part is not self._course)

    def _build_on(self, shown: tuple[Widget, ...]) -> None:
        """Add parts to those, up to the next open guess."""
        parts = list(shown)
        on_page = [*self._stage.children, *shown]
        with sharing_scripts(part.script for part in on_page if isinstance(part, Widget)):
            for part in self._unbuilt:
                parts.append(part)
                if _is_open_guess(part):
                    part.observe(self._go_on, "status")
                    break
        self.children = tuple(parts)
        seen = Counter[str]()
        for part in parts:
            seen[kind := type(part).__name__] += 1
            if part not in shown:
                self._keep(f"{self._open}/{kind[:13]}/{seen[kind]}", part)

    def _go_on(self, change: Any) -> None:
        if self.comm and change.owner is self.children[-1] and not _is_open_guess(change.owner):
            self._build_on(self.children)

    def close(self) -> None:
        if self.comm:
            _close({*self.children, self._course})
        super().close()


def _is_open_guess(part: Widget) -> bool:
    return isinstance(part, Exercise) and part.holds_back_the_page()


def _close(parts: Iterable[Widget]) -> None:
    for part in parts:
        part.close()
        part.layout.close()
