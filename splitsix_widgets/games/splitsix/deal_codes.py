"""Deal codes: a word that gives everyone who types it the same cards."""

import re
import unicodedata

from ...engine.errors import PokerError

MAX_LENGTH = 40
RANDOM_LENGTH = 8


def read_code(typed: str) -> str:
    """Case, spaces and punctuation make no difference."""
    code = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", typed)).upper()
    if not 0 < len(code) <= MAX_LENGTH:
        raise PokerError(f"A deal code is 1 to {MAX_LENGTH} letters or digits, such as MONDAY.")
    return code


def next_code(code: str) -> str:
    """The rematch's code, so that a class stays on the same cards.

    >>> next_code("MONDAY"), next_code("MONDAY9"), next_code("7")
    ('MONDAY2', 'MONDAY10', '8')
    """
    word = code.rstrip("0123456789")
    return f"{word}{int(code[len(word) :] or 1) + 1}"[-MAX_LENGTH:]
