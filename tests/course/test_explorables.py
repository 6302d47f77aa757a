"""Each explorable draws at every corner of its sliders, and its counts are the engine's."""

import re
from itertools import product
from pkgutil import iter_modules
from xml.etree import ElementTree

import pytest

import splitsix_widgets as sx
from splitsix_widgets.course import explorables
from splitsix_widgets.course.explorables import short_deck, six_suits
from splitsix_widgets.course.exploring import exploration_called
from splitsix_widgets.course.syllabus import LESSONS

FILES = {lesson.topic: lesson.file for lesson in LESSONS}
MODULES = {module.name.replace("_", "-") for module in iter_modules(explorables.__path__)}


@pytest.mark.parametrize("topic", sorted({*FILES, *MODULES}), ids=FILES.get)
def test_every_slider_changes_the_picture_and_none_breaks_it(topic):
    _, sliders, scene = exploration_called(topic)
    start = {name: slider.start for name, slider in sliders.items()}
    ends = {name: (slider.values[0], slider.values[-1]) for name, slider in sliders.items()}
    assert scene(**start) == scene(**start)
    for name, (low, high) in ends.items():
        assert start[name] in sliders[name].values
        assert scene(**start | {name: low}).drawing != scene(**start | {name: high}).drawing
    for corner in product(*ends.values()):
        drawing, says = scene(**dict(zip(ends, corner, strict=True)))
        ElementTree.fromstring(drawing.svg())
        assert not re.search(r"(?<![a-z])(nan|inf)(?![a-z])", drawing.svg() + says)
        assert len(drawing.svg()) < 60_000


def test_the_staircases_recipes_agree_with_the_engine():
    sliders = six_suits.EXPLORATION.sliders
    for ranks, suits in product(sliders["ranks"].values, sliders["suits"].values):
        counts = sx.frequencies(sx.Rules(sx.STANDARD.ranks[-ranks:], suits, ace_low=False))
        drawn = six_suits.counted(ranks, suits)
        assert drawn == {category: counts.get(category, 0) for category in sx.SIX_SUIT.order}


@pytest.mark.parametrize("taken", short_deck.TAKEN)
def test_the_shrinking_decks_recipes_agree_with_the_engine(taken):
    counts = sx.frequencies(sx.Rules(sx.STANDARD.ranks[taken:]))
    assert short_deck.counted(taken) == (
        counts["flush"],
        counts["full house"],
        sum(counts.values()),
    )
