"""A notebook's text, code and saved outputs, as HTML for a lesson's page."""

import base64
import mimetypes
import re
from html import escape
from itertools import count
from urllib.parse import unquote

from ..course.cells import Cell, source_of
from ..course.glossary import GLOSSARY, definitions
from ..course.notebooks import other_files
from ..render.markdown import Renderer, highlighted, html_of

_TERMS_MADE = count()


def _page_address(url: str) -> str:
    notebook = re.fullmatch(r"(?i)(T?)(\d+)(-[\w-]*)?\.ipynb", url)
    return (
        f"#lessons/{notebook[1].upper()}{int(notebook[2])}".removesuffix("/0") if notebook else url
    )


def _data_url(kind: str | None, content: bytes) -> str:
    return f"data:{kind or 'application/octet-stream'};base64,{base64.b64encode(content).decode()}"


def _picture_in(bundle: Cell) -> str:
    """As an address, or empty."""
    for kind in ("image/png", "image/jpeg", "image/gif", "image/svg+xml"):
        if text := "".join(bundle.get(kind, ())):
            return _data_url(kind, text.encode() if "svg" in kind else base64.b64decode(text))
    return ""


class _PageRenderer(Renderer):
    def __init__(self, attachments: Cell) -> None:
        super().__init__(_page_address)
        self._attachments = attachments

    def _embedded(self, url: str) -> str:
        """The server hands out no files, so a teacher's travel in the page."""
        name = unquote(url).removeprefix("./")
        if bundle := self._attachments.get(name.removeprefix("attachment:")):
            return _picture_in(bundle)
        for path, content in other_files() if name.startswith("files/") else ():
            if path.as_posix() == name:
                return _data_url(mimetypes.guess_type(name)[0], content)
        return ""

    def image(self, text: str, url: str, title: str | None = None) -> str:
        if source := self._embedded(url):
            return f'<img alt="{escape(re.sub("<.*?>", "", text))}" src="{escape(source)}">'
        return super().image(text, url, title)

    def link(self, text: str, url: str, title: str | None = None) -> str:
        """A glossary term opens its definition in place, so that the reader keeps theirs."""
        file, _, term = unquote(url).partition("#")
        if content := self._embedded(url):
            name = escape(file.rpartition("/")[2])
            return f'<a download="{name}" href="{escape(content)}">{text}</a>'
        if file != GLOSSARY:
            return super().link(text, url, title)
        if term not in definitions():
            return f'<a href="#lessons/glossary">{text}</a>'
        name = f"sx-term-{next(_TERMS_MADE)}"
        entry = self.html_of(f"**{term.replace('-', ' ')}.** {definitions()[term]}")
        words = entry.strip().removeprefix("<p>").removesuffix("</p>")
        return (
            f'<button type="button" class="sx-term" popovertarget="{name}">{text}</button>'
            f'<span popover class="sx-definition" id="{name}">{words}</span>'
        )


def _output_html(output: Cell, cell: Cell) -> str:
    data = output.get("data", {})
    if source := _picture_in(data):
        alt = escape(str(cell["metadata"].get("alt", "The picture that this code draws")))
        return f'<img class="sx-figure" alt="{alt}" src="{source}">'
    if "text/markdown" in data:
        return html_of("".join(data["text/markdown"]))
    text = "".join(data.get("text/plain") or output.get("text", ()))
    return "".join(data.get("text/html", ())) or f'<pre tabindex="0">{escape(text.rstrip())}</pre>'


def cell_html(cell: Cell) -> str:
    source = source_of(cell)
    if cell["cell_type"] == "markdown":
        return _PageRenderer(cell.get("attachments", {})).html_of(source)
    if cell["cell_type"] != "code" or not source.strip():
        return ""
    return highlighted(source) + "".join(_output_html(out, cell) for out in cell["outputs"])
