"""A picture that follows sliders. Each of the kit's lessons declares one in `explorables/`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from ..engine.words import look_up
from ..render.svg import Drawing
from .syllabus import BUILT_IN

TOPICS = (*(lesson.topic for lesson in BUILT_IN), "mixing")  # lesson 9 has one for each sitting


class Slider(NamedTuple):
    label: str
    values: Sequence[Any]  # its stops, which needn't be evenly spaced
    start: Any
    form: str = "{:,}"  # such as "{:.0%}"


class Scene(NamedTuple):
    drawing: Drawing
    says: str  # what there is to see, with its numbers, which is all that a screen reader gets


class Exploration(NamedTuple):
    title: str
    sliders: dict[str, Slider]
    scene: Callable[..., Scene]  # takes each slider's value, by name


def exploration_called(topic: object) -> Exploration:
    name = look_up(topic, {name: name for name in TOPICS}, "explorable")
    module = import_module(f".explorables.{name.replace('-', '_')}", __package__)
    exploration: Exploration = module.EXPLORATION
    return exploration
