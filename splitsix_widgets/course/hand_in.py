"""The one file that a learner hands in."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from ..engine.errors import AnswerFileError, PokerError
from ..engine.words import decoded, plain_name
from .work import Work

FORMAT = "splitsix-answers"
VERSION = 1
MAX_BYTES = 5_000_000
LONGEST_NAME = 80


def tidy_name(name: str) -> str:
    name = plain_name(name)
    if not 0 < len(name) <= LONGEST_NAME:
        raise PokerError(f"Type your name first, in up to {LONGEST_NAME} characters.")
    return name


@dataclass(frozen=True)
class HandIn:
    name: str
    saved_at: datetime
    work: Mapping[str, Work]

    @property
    def file_name(self) -> str:
        return "splitsix-{}.json".format(re.sub(r"\W+", "-", self.name).strip("-") or "answers")

    def text(self) -> str:
        fields = {
            "format": FORMAT,
            "version": VERSION,
            "name": self.name,
            "saved_at": self.saved_at.isoformat(timespec="seconds"),
            "answers": {name: asdict(work) for name, work in self.work.items()},
        }
        # Plain ASCII survives any mail program and editor.
        return json.dumps(fields, indent=1) + "\n"


def read_hand_in(content: bytes) -> HandIn:
    if len(content) > MAX_BYTES:
        raise AnswerFileError(f"It is too big to be answers: the limit is {MAX_BYTES:,} bytes.")
    text = decoded(content)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT in text[:200]:
            raise _damaged(f"it is cut short or was edited: {error}") from error
        raise _foreign(content, None) from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise _foreign(content, fields)
    match fields:
        case {"version": int(version)} if version > VERSION:
            raise AnswerFileError("It is from a newer splitsix-widgets. Upgrade this one.")
        case {"version": 1, "name": str(name), "saved_at": str(time), "answers": dict(answers)}:
            return HandIn(*_heading(name, time), {n: _work(n, w) for n, w in answers.items()})
    raise _damaged("its version, name, time or answers are missing")


def _heading(name: str, time: str) -> tuple[str, datetime]:
    try:
        return tidy_name(name), datetime.fromisoformat(time).astimezone(UTC)
    except (ValueError, OverflowError, OSError) as error:
        raise _damaged("its name or time can't be read") from error


def _work(name: str, stored: object) -> Work:
    if not (work := Work.read(stored)):
        raise _damaged(f"the answer to {name[:40]!r} can't be read")
    return work


def _damaged(cause: str) -> AnswerFileError:
    return AnswerFileError(f"It is damaged ({cause}). The learner can save it again.")


def _foreign(content: bytes, fields: object) -> AnswerFileError:
    if isinstance(fields, dict) and "cells" in fields:
        return AnswerFileError(
            "It is a notebook. The file to hand in comes from “Save my answers”."
        )
    if not content.strip():
        return _damaged("it is empty")
    zipped = " If it is a ZIP archive, unpack it." * content.startswith(b"PK\3\4")
    return AnswerFileError(f"It is not a file of SplitSix answers.{zipped}")
