"""The drafts of a write-up.

It is saved at every pause in the typing, so most drafts are stored as a change to an earlier one:
`{"from": ID, "keep": [HEAD, TAIL], "text": TEXT}` puts the text between that draft's first HEAD
characters and its last TAIL.
"""

from collections.abc import Iterable
from os.path import commonprefix
from typing import NamedTuple

from ...storage.events import Event
from ..tasks import LONGEST_WRITING

# A draft is worth listing if the next step took this much out of it, or came this much later.
_CUT_CHARACTERS = 10
_REST_MS = 60_000


class Draft(NamedTuple):
    id: str
    time: int
    text: str


def shared_ends(one: str, other: str) -> tuple[int, int]:
    """How many characters two texts have in common at the start, and then at the end.

    >>> shared_ends("a fair deck", "a very fair deck")
    (2, 9)
    """
    head = _shared_start(one, other)
    return head, _shared_start(one[head:][::-1], other[head:][::-1])


def _shared_start(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071 (these are texts, not paths)


def change_to(text: str, base: Draft | None) -> tuple[str, object]:
    """The kind and the value of the event that makes `text` the latest draft."""
    head, tail = shared_ends(base.text, text) if base else (0, 0)
    if not base or 2 * (head + tail) < len(base.text) or len(text) > LONGEST_WRITING:
        return "try", text
    return "edit", {"from": base.id, "keep": [head, tail], "text": text[head : len(text) - tail]}


def drafts_in(events: Iterable[Event]) -> list[Draft]:
    """Oldest first, without those that were only a step on the way to the next."""
    drafts: dict[str, Draft] = {}
    steps = set()
    for event in events:
        if event.kind == "try":
            drafts[event.id] = Draft(event.id, event.time, str(event.value))
        elif event.kind == "edit" and (base := drafts.get(event.value["from"])):
            head, tail = event.value["keep"]
            text = base.text[:head] + event.value["text"] + base.text[len(base.text) - tail :]
            drafts[event.id] = Draft(event.id, event.time, text[:LONGEST_WRITING])
            if len(base.text) - head - tail < _CUT_CHARACTERS and event.time - base.time < _REST_MS:
                steps.add(base.id)
    return [draft for draft in drafts.values() if draft.id not in steps]
