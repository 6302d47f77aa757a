"""What the ranking comparison sends to its page."""

from typing import TypedDict

from ...cards.card_fields import CardFieldsScreen
from .disputes import DisputesScreen
from .ladders import Rung
from .side_by_side import RuleSetChoice


class RankedHand(TypedDict):
    five: list[str]
    name: str
    rung: str
    ahead: bool


class RuleSetColumn(TypedDict):
    name: str
    summary: str
    total: str
    rungs: list[Rung]
    headline: str
    reason: str
    hands: list[RankedHand]


class ComparisonScreen(TypedDict):
    entry: CardFieldsScreen
    problem: str
    presets: list[str]
    preset: str | None
    note: str
    size: int
    offered: list[RuleSetChoice]
    disputes: DisputesScreen
    columns: list[RuleSetColumn]
