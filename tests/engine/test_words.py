import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from splitsix_widgets.engine.words import decoded, plain_spacing


def in_a_file(name):
    return f'{{"name": "{name}", "answers": {list(range(300))}}}'


@given(st.text(st.characters(codec="utf-8"), max_size=20))
@example("李雷")
@example("ÀÉÎÕÜ" * 30)
@example("# encoding = latin-1 é")
def test_unicode_is_never_taken_for_another_encoding(name):
    text = in_a_file(name)
    saved = [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")]
    for content in [*saved, codecs.BOM_UTF16_BE + text.encode("utf-16-be")]:
        assert plain_spacing(decoded(content)) == plain_spacing(text)


@pytest.mark.parametrize("name", ["Zoë", "Œdipe € “q” – …", "Šárka Žižka", "ÿ", "×÷±²½"])
def test_a_file_from_an_old_windows_editor(name):
    content = f"{in_a_file(name)}\r\n\u00a0\r\x1a".encode("cp1252")
    assert plain_spacing(decoded(content)) == f"{in_a_file(name)}\n \n"
