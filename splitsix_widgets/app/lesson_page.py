"""A lesson as a page of the dashboard, made from its notebook without running it.

Text, code and saved outputs are shown as they are. A cell tagged "live" ends with a widget whose
arguments are plain values, and that widget is built afresh. A page is built only as far as its
first open guess, so the answer isn't in the browser until that is locked in or skipped.
"""

import ast
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from html import escape
from importlib import import_module
from itertools import count, groupby
from typing import Any
from urllib.parse import unquote

import ipywidgets

from ..course.glossary import GLOSSARY, definitions
from ..course.notebook_links import notebook_link
from ..course.syllabus import Lesson, offered_lessons
from ..course.without import notebook_bytes
from ..course.work.workbook import Workbook
from ..engine.words import look_up
from ..render.markdown import Renderer, highlighted, html_of
from ..widgets.core.assets import sharing_scripts
from ..widgets.core.widget import Widget
from ..widgets.course.course import Course
from ..widgets.course.exercise import Exercise
from ..widgets.course.prose import Prose

Cell = dict[str, Any]

_TERMS_MADE = count()
_BACK = '<p class="sx-small"><a href="#lessons">All lessons</a></p>'

_ON_A_PAGE = (
    '<p class="sx-small"><a href="#lessons">All lessons</a> · Lesson {number}. The games and '
    "questions on this page are live. To change and run its code, {notebook}.</p>"
)


def _page_address(url: str) -> str:
    notebook = re.fullmatch(r"(\d+)-[\w-]+\.ipynb", url)
    return f"#lessons/{int(notebook[1])}".removesuffix("/0") if notebook else url


class _PageRenderer(Renderer):
    def __init__(self) -> None:
        super().__init__(_page_address)

    def link(self, text: str, url: str, title: str | None = None) -> str:
        """A glossary term opens its definition in place, so that the reader keeps theirs."""
        file, _, term = unquote(url).partition("#")
        if file != GLOSSARY:
            return super().link(text, url, title)
        if not term:
            return f'<a href="#lessons/glossary">{text}</a>'
        name = f"sx-term-{next(_TERMS_MADE)}"
        entry = self.html_of(f"**{term.replace('-', ' ')}.** {definitions()[term]}")
        words = entry.strip().removeprefix("<p>").removesuffix("</p>")
        return (
            f'<button type="button" class="sx-term" popovertarget="{name}">{text}</button>'
            f'<span popover class="sx-definition" id="{name}">{words}</span>'
        )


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
        return _PageRenderer().html_of(source)
    return highlighted(source) + "".join(_output_html(out, cell) for out in cell["outputs"])


def _live_widget(cell: Cell, workbook: Workbook) -> Widget:
    call: Any = ast.parse("".join(cell["source"])).body[-1].value  # type: ignore[attr-defined]
    if call.func.attr == "Exercise":
        return Exercise(ast.literal_eval(call.args[0]), _workbook=workbook)
    build = getattr(import_module("..", __package__), call.func.attr)
    options = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
    widget: Widget = build(*map(ast.literal_eval, call.args), **options)
    return widget


def _page_cells(file: str) -> list[Cell]:
    notebook = json.loads(notebook_bytes(file))
    return [cell for cell in notebook["cells"] if "notebook-only" not in _tags(cell)]


def glossary_parts() -> Iterator[Widget]:
    yield Prose(_BACK + "".join(map(_cell_html, _page_cells(GLOSSARY))))


def lesson_parts(lesson: Lesson, workbook: Workbook) -> Iterator[Widget]:
    cells = _page_cells(lesson.file)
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
        self._unbuilt: Iterator[Widget] = iter(())
        super().__init__([self._course])
        self.add_class("sx-lesson")

    def follow_link(self, detail: str) -> None:
        if detail == self._open:
            return
        pages = {str(one.number): lesson_parts(one, self._workbook) for one in offered_lessons()}
        pages["glossary"] = glossary_parts()
        self._unbuilt = look_up(detail, pages, "lesson") if detail else iter([self._course])
        before, self._open = self.children, detail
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
