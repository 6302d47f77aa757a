"""Every widget's style sheet applies to the whole page, and stays there once it has come."""

import re
from pathlib import Path

import pytest

from splitsix_widgets import widgets

WIDGETS = Path(widgets.__file__).parent


def found_in(folder, files, pattern):
    texts = (path.read_text(encoding="utf-8") for path in (WIDGETS / folder).rglob(files))
    return {name for text in texts for name in re.findall(pattern, text, re.MULTILINE)}


@pytest.mark.parametrize("other", ["classroom", "course", "holdem", "splitsix"])
def test_the_explorers_styles_reach_no_other_folders_widgets(other):
    unscoped = found_in("explore", "*.css", r"^(?:\.sx )?\.(sx-[\w-]+) \{")
    assert unscoped
    assert unscoped & found_in(other, "*.js", r"\.(sx-[\w-]+)") == set()
