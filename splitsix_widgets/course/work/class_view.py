"""All that a member of a class is told of it. It is JSON, since it may cross a network."""

from typing import TypedDict


class Summons(TypedDict):
    """The teacher's latest call to a place on the dashboard."""

    serial: int
    address: str
    at: float


class ClassView(TypedDict):
    name: str  # of the class
    paused: bool
    summons: Summons | None
    revealed: dict[str, list[str]]  # a task's name -> everyone's answers, sorted, without names
