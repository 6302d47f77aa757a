"""Who should be in a class: the CSV that an LMS exports, or a list of names."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from ...engine.errors import PokerError, quoted
from ...engine.words import plain_name, squashed
from ..work.journal import LONGEST_NAME
from .tables import Line, Table, find_table, lines_of, text_of

MOST_PEOPLE = 5_000
LONGEST_CELL = 300

# Headings, without case, accents or spaces. Moodle's are in the language of whoever exports them.
_HEADINGS = {
    "given": "firstname firstnames first givenname givennames forename forenames "
    "vorname prenom nombre nome voornaam",
    "family": "lastname last surname familyname "
    "nachname nomdefamille apellido apellidos sobrenome cognome achternaam",
    "name": "name names fullname student students studentname learner learners pupil pupils "
    "nom naam",
    "id": "id idnumber studentid studentnumber studentno studentidoremail userid username login "
    "sisuserid sisloginid integrationid email emails emailaddress studentemail "
    "idnummer matrikelnummer emailadresse numerodidentification adressedecourriel courriel "
    "numerodeid direcciondecorreo enderecodeemail indirizzoemail emailadres",
    "group": "section rootaccount institution department group groups class",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
# What stands in place of a name in the rows that Canvas, Classroom and teachers add.
_NOBODY = {
    *("", "pointspossible", "studenttest", "teststudent", "date", "points"),
    *("classaverage", "overallaverage", "average", "total"),
}
_BULLET = re.compile(r"^\s*(?:[-*•–]|\d{1,4}[.)])\s+")
_ID = re.compile(r"[^\s@]+@[^\s@]+|[\w./-]*\d[\w./-]*")
_ADDRESSED = re.compile(r"(.*\s)[<(]?([^\s@<(]+@[^\s@>)]+)[>)]?\s*")
_SUFFIX = re.compile(r"(?i)[js]r\.?|ii|iii|iv")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


class Person(NamedTuple):
    name: str  # with the given name first, where the roster tells which that is
    ids: tuple[str, ...]  # student IDs, user names and email addresses
    cells: tuple[str, ...]  # the identifying columns, exactly as they came


@dataclass(frozen=True)
class Roster:
    """A row is a place in `people`. The same bytes always give the same rows."""

    headings: tuple[str, ...]
    people: tuple[Person, ...]
    delimiter: str = ""  # none for a list
    has_bom: bool = False

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]

    @property
    def is_canvas(self) -> bool:
        headings = list(map(_key, self.headings))
        return headings[0] in ("student", "lastname") and {"id", "section"} <= set(headings)


def folded(text: str) -> str:
    """Without case or accents.

    >>> folded("Zoë Østergård")
    'zoe ostergard'
    """
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAIN_LETTERS)
    return re.sub("[\u0300-\u036f\u200b-\u200f\ufeff]", "", letters)


def role_of(heading: str) -> str:
    return _ROLES.get(_key(heading), "")


def read_roster(content: bytes) -> Roster:
    try:
        text = text_of(content)
        table = find_table(text, _known_headings)
        source = table or _listed(text)
        if len(source.lines) > 2 * MOST_PEOPLE or len(people := _people(source)) > MOST_PEOPLE:
            raise PokerError(f"It has over {MOST_PEOPLE:,} people. Export one class.")
        if not people:
            raise PokerError("It has no names in it.")
    except PokerError as error:
        raise PokerError(f"The roster can't be read. {error}") from error
    headings = tuple(filter(role_of, source.headings))
    return Roster(headings, people, source.delimiter, content.startswith(codecs.BOM_UTF8))


def _key(text: str) -> str:
    return squashed(folded(text))


def _known_headings(cells: list[str]) -> int:
    roles = [role_of(cell) for cell in cells if len(cell) < LONGEST_CELL]
    known = list(filter(None, roles))
    # A surname may be a heading too, as in "Last, James" and Canvas's "Student, Test".
    is_a_name = known in (["given"], ["family"]) and sum(bool(cell.strip()) for cell in cells) > 1
    if is_a_name or set(known) <= {"group"} or _key("".join(cells)) in _NOBODY:
        return 0
    return len(known)


def _people(table: Table) -> tuple[Person, ...]:
    roles = list(map(role_of, table.headings))
    if not {"name", "given", "family"} & set(roles) and not all(roles):
        raise _unknown_headings(table.headings)
    people: dict[object, Person] = {}
    for number, cells in table.lines:
        own = [(role, cell) for role, cell in zip(roles, cells, strict=True) if role]
        for role, cell in own:
            if role != "group" and (len(cell) > LONGEST_CELL or _is_several_lines(cell)):
                raise PokerError(
                    f"Row {number} has {quoted(cell)}, which is over one line or "
                    f"{LONGEST_CELL} characters. Is a quotation mark missing?"
                )
        ids = tuple(plain_name(cell) for role, cell in own if role == "id" and cell.strip())
        name = _name(own)
        is_nobody = _key(name) in _NOBODY - {""} and (not ids or " " in name)
        if not is_nobody and _key(name + "".join(ids)) not in _NOBODY:
            person = Person((name or ids[0])[:LONGEST_NAME], ids, tuple(cell for _, cell in own))
            # One name twice may be two people. With the same IDs it is one, as in two sections.
            people.setdefault((_key(name), ids) if ids else len(people), person)
    return tuple(people.values())


def _is_several_lines(cell: str) -> bool:
    return len(cell.strip().splitlines()) > 1


def _name(own: list[tuple[str, str]]) -> str:
    first = {role: plain_name(cell) for role, cell in reversed(own)}
    given, family, whole = (first.get(role, "") for role in ("given", "family", "name"))
    if whole and not (given and family):
        # Beside a column of given names, "Name" or "Nom" may hold the family name alone.
        family = _given_name_first(whole)
        given = "" if set(given.split()) <= set(family.split()) else given
    return f"{given} {family}".strip()


def _given_name_first(name: str) -> str:
    """
    >>> [_given_name_first(name) for name in ("Li, Bo", "Li, Bo, Jr.", "Bo Li, Jr.")]
    ['Bo Li', 'Bo Li Jr.', 'Bo Li Jr.']
    """
    parts = [part.strip() for part in name.split(",") if part.strip()]
    if len(parts) > 1 and not _SUFFIX.fullmatch(parts[1]):
        parts[:2] = parts[1], parts[0]
    return " ".join(parts)


def _listed(text: str) -> Table:
    """A list with no headings: a person on each line, or all on one, as in an email's To field."""
    delimiter = next((one for one in "\t;" if one in text), ",")
    lines = lines_of(text, delimiter)
    if len(lines) == 1 and _is_several_people(cells := lines[0].cells, delimiter):
        lines = [Line(1, [cell.strip()]) for cell in cells]
    if len(lines) > 2 * MOST_PEOPLE:
        return Table(["Name"], lines, "")
    entries = [Line(line.number, _entry(line, delimiter)) for line in lines]
    with_ids = [bool(entry.cells[1:]) for entry in entries]
    if len(lines) > 2 and len(lines[0].cells) > 2 and not with_ids[0] and all(with_ids[1:]):
        raise _unknown_headings(lines[0].cells)
    width = max((len(entry.cells) for entry in entries), default=1)
    padded = [Line(number, (cells + [""] * width)[:width]) for number, cells in entries]
    return Table(["Name", *["Student ID or email"] * (width - 1)], padded, "")


def _is_several_people(cells: list[str], delimiter: str) -> bool:
    names = [cell for cell in cells if cell.strip() and not _ID.fullmatch(cell.strip()[:99])]
    return len(names) > 2 or (delimiter == ";" and sum(" " in n.strip() for n in names) == 2)


def _entry(line: Line, delimiter: str) -> list[str]:
    """The name, and then any IDs."""
    cells = [cell for cell in line.cells if cell.strip()]
    if len(cells) > 8:
        raise _unknown_headings(cells)
    if not cells or max(map(len, cells)) > LONGEST_CELL:
        return [max(cells, key=len, default="")]
    cells[0] = _BULLET.sub("", cells[0])
    if addressed := _ADDRESSED.fullmatch(cells[-1]):
        cells[-1:] = filter(str.strip, addressed.groups())
    ids = [cell.strip() for cell in cells if _ID.fullmatch(cell.strip())]
    names = [cell for cell in cells if cell.strip() not in ids]
    # "Li, Bo" is one name that was typed. Without the space it is two columns, in either order.
    is_typed = delimiter == "," and all(name.startswith(" ") for name in names[1:])
    return [(",".join(names) if is_typed else " ".join(names)).strip(), *ids]


def _unknown_headings(cells: list[str]) -> PokerError:
    return PokerError(
        f"It has no known heading for names in {quoted(cells)}. Call that column “Name”, or two "
        "columns “First name” and “Last name”. Call any others “ID” or “Email”."
    )
