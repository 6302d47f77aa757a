"""Tables as the bytes of CSV files, and back."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...engine.errors import PokerError
from ...engine.words import decoded

Row = list[str | float]

MOST_BYTES = 10_000_000
MOST_LINES = 100_000
MOST_CELLS = 10_000_000
_HEADINGS_WITHIN = 20  # rows, since a title or notes may come first
_SAFE_EMAIL = re.compile(r"\w[\w.+-]*@[\w.-]+")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls


class Line(NamedTuple):
    number: int  # as a spreadsheet numbers its rows
    cells: list[str]


class Table(NamedTuple):
    headings: list[str]
    lines: list[Line]  # each has a cell for each heading
    delimiter: str


def as_text(cell: str | float) -> str | float:
    """An apostrophe stops a spreadsheet from taking text for a formula, a number or a date."""
    if isinstance(cell, int | float) or _SAFE_EMAIL.fullmatch(cell):
        return cell
    cell = re.sub(r"[\x00-\x08\x0b-\x1f]", "", cell)
    risky = re.match(r"\s*[-=+@\d]|(true|false)$", unicodedata.normalize("NFKC", cell), re.I)
    return f"'{cell}" if risky else cell


def csv_bytes(rows: Iterable[Row], delimiter: str = ",") -> bytes:
    """For a spreadsheet, in which all the text stays text."""
    text = io.StringIO()
    # All text is quoted, so that it stays in one cell whichever delimiter a spreadsheet expects.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the mark


def text_of(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise PokerError(f"It is too big: the limit is {MOST_BYTES // 10**6} MB.")
    if content.startswith(_WORKBOOKS):
        raise PokerError("It is an .xlsx or a similar document. Save it as CSV, and give that.")
    text = decoded(content).strip("\ufeff\x1a")
    if "\0" in text:
        raise PokerError("It has a zero byte in it, so it is damaged, or not a CSV file.")
    if text.lstrip().startswith(("%PDF", "{", "<!", "<?", "<html")):
        raise PokerError("It is not a CSV file, or plain text.")
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise PokerError(f"It has over {MOST_LINES:,} lines.")
    return text


def lines_of(text: str, delimiter: str) -> list[Line]:
    """Those that aren't blank."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    try:
        return [Line(n, cells) for n, cells in enumerate(reader, 1) if "".join(cells).strip()]
    except csv.Error as error:
        raise PokerError(
            f"Line {reader.line_num:,} is in a cell that is too long. Is a quotation mark missing?"
        ) from error


def find_table(text: str, known: Callable[[list[str]], int]) -> Table | None:
    """The table under the row in which `known` counts the most headings, by any delimiter."""
    opening = text[: csv.field_size_limit()]
    candidates = [
        (known(line.cells), -line.number, len(line.cells), -place, delimiter, line)
        for place, delimiter in enumerate("\t,;:|")
        for line in lines_of(opening, delimiter)[:_HEADINGS_WITHIN]
    ]
    if not candidates or not max(candidates)[0]:
        return None
    *_, delimiter, (start, headings) = max(candidates)
    width, lines = len(headings), []
    if width * len(unpadded := lines_of(text, delimiter)) > MOST_CELLS:
        raise PokerError(f"It has over {MOST_CELLS:,} cells.")
    for number, cells in unpadded:
        if number > start and cells != headings:
            if "".join(cells[width:]).strip():
                raise PokerError(
                    f"Row {number} has more cells than there are headings. "
                    f"A cell with a {delimiter!r} in it needs quotation marks."
                )
            lines.append(Line(number, (cells + [""] * width)[:width]))
    return Table(headings, lines, delimiter)
