"""The kit's own Markdown, formulas and code, as HTML."""

from collections.abc import Callable
from functools import lru_cache
from html import escape
from typing import Any

import mistune


def highlighted(code: str) -> str:
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    coloured = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip()
    return f'<pre class="sx-code" tabindex="0"><code>{coloured}</code></pre>'


@lru_cache(maxsize=512)
def mathml(latex: str, display: str) -> str:
    """Browsers typeset MathML themselves, so a page needs no script or font for it."""
    from latex2mathml.converter import convert

    try:
        # A font's prime is small and raised already, and would all but vanish as a superscript.
        return convert(latex.replace("'", r"{\prime}"), display=display)
    except Exception:  # a teacher's slip: the converter's errors have no common base
        return f"<code>{escape(latex)}</code>"


class Renderer(mistune.HTMLRenderer):
    def __init__(self, relink: Callable[[str], str] = str) -> None:
        super().__init__()
        self._relink = relink

    def block_code(self, code: str, info: str | None = None) -> str:
        return highlighted(code)

    def inline_math(self, latex: str) -> str:
        return mathml(latex, "inline")

    def block_math(self, latex: str) -> str:
        return f'<div class="sx-formula" tabindex="0">{mathml(latex, "block")}</div>'

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return super().link(text, self._relink(url), title)

    def html_of(self, markdown: str) -> str:
        render: Any = mistune.create_markdown(renderer=self, plugins=["table", "math"])
        return str(render(markdown))


@lru_cache(maxsize=256)  # each exercise on a page draws its prompt again at every answer
def html_of(markdown: str) -> str:
    return Renderer().html_of(markdown)
