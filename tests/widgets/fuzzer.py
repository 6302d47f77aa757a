"""A user who presses things at random, mostly with values that the screen shows."""

import json
import random
from collections import defaultdict

from tests.widgets.page import send

JUNK_SHARE = 0.1
JUNK = {
    str: [
        *["", " ", "A", "tray", "As", "Kh 9d", "9r", "QQ+", "-1", "1e999", "nan", "½", "²", "\0"],
        *["Hand 1", "Board", "six-suit", "hard", "high-stakes", "<b>", "Zoë 🂡", "x" * 300],
    ],
    int: [*range(-1, 11), 10**20],
    bool: [False, True],
}
# A game takes dozens of these in a row, and most other intents start it again or cover it up.
MOVES = {"place", "confirm", "play", "next", "start", "tick", "call", "raise", "join"}
MOVE_WEIGHT = 20
# An argument is looked for under the screen's keys that contain its name, or one of these.
OTHER_KEYS = {
    "card": ["tray"],
    "other": ["tray", "card"],
    "target": ["label"],
    "amount": ["raise"],
    "name": ["preset", "order", "rules"],
    "value": ["preset", "order", "kind", "level", "players"],
}


def leaves(value, path=""):
    """Each value and key in a screen, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield path, key
            yield from leaves(inner, f"{path}/{key}")
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from leaves(inner, path)
    elif value not in (None, ""):
        yield path, value


def intents_of(widget):
    """The intents that the widget would take now, each with the types of its arguments."""
    return {
        name.removeprefix("_on_"): getattr(part, name).intent_types
        for part in reversed([*widget._parts(), widget])
        for name in dir(part)
        if name.startswith("_on_") and hasattr(getattr(part, name), "intent_types")
    }


class Fuzzer:
    """`friend` is another player's widget, whose room code can be read too."""

    def __init__(self, widget, seed, friend=None):
        self.widget, self.friend, self.dice = widget, friend, random.Random(seed)
        self.intents, self.sent = {}, []
        self.avoided = set()  # intents that it never sends

    def press(self):
        """Send one intent, and check that the widget took it or refused it properly."""
        offered = intents_of(self.widget)
        self.intents |= offered  # those of parts that have gone are still sent, as late clicks
        weights = [self._weight(name, offered) for name in self.intents]
        (name,) = self.dice.choices(list(self.intents), weights)
        arguments = {key: self._value(key, kind) for key, kind in self.intents[name].items()}
        self.sent.append((name, arguments))
        screen = send(self.widget, name, **arguments)
        assert "went wrong" not in screen["notice"], self.sent[-20:]
        json.dumps(screen, allow_nan=False)

    def _weight(self, name, offered):
        if name in self.avoided:
            return 0
        answers_question = name == "choose" and self.widget._screen["question"]
        return MOVE_WEIGHT if answers_question or (name in MOVES and name in offered) else 1

    def _value(self, argument, kind):
        if kind is bool or self.dice.random() < JUNK_SHARE:
            return self.dice.choice(JUNK[kind])
        source = self.friend if self.friend and argument == "code" else self.widget
        shown = defaultdict(list)
        for path, value in leaves(source._screen):
            if type(value) is kind or type(value) is int:  # a number can be typed as text
                shown[path].append(kind(value))
        keys = [argument, *OTHER_KEYS.get(argument, [])]
        paths = [path for path in shown if any(key in path for key in keys)] or list(shown)
        return self.dice.choice(shown[self.dice.choice(paths)])
