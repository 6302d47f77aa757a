"""Bots as learners write them, and a stand-in for the cell that hands one in."""

import linecache
from itertools import count

import splitsix_widgets as sx

STARTER = """import splitsix_widgets as sx


class Mine:
    def split(self, view):
        return [view.cards[0:2], view.cards[2:4], view.cards[4:6]]

    def choose(self, view):
        def strength(label):
            return sx.best_hand([view.board, view.hands[label]], view.rules)

        return max(view.remaining, key=strength)
"""
_CELLS = count(1)


def starter_that(first):
    """It runs that line before each split."""
    return STARTER.replace("        return [view", f"        {first}\n        return [view")


def run_cell(source, notebook):
    """As IPython does, which keeps each cell's text in `linecache`."""
    file = f"<cell {next(_CELLS)}>"
    linecache.cache[file] = len(source), None, source.splitlines(True), file
    exec(compile(source, file, "exec"), notebook)


def hand_in_bot(source, given="Mine", above=""):
    """Returns the exercise. `above` is an earlier cell."""
    notebook = {"__name__": "__main__", "sx": sx}
    run_cell(above, notebook)
    run_cell(f"{source}\n\nshown = sx.Exercise('bot-code', {given})\n", notebook)
    return notebook["shown"]
