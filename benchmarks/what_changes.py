"""What a ranking changes in SplitSix: `python -m benchmarks.what_changes`.

The coach splits the same six cards under each named rule set. They are drawn from the cards that
all of those have: seven to ace, in four suits.
"""

import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

import numpy as np

import splitsix_widgets as sx
from splitsix_widgets.engine.odds.tally import Z_95
from splitsix_widgets.engine.rules import NAMED_RULES

SIXES = 400
HEADINGS = "Another best split", "Cost of the standard one", "Pairs", "Suited", "Connected"


def advice_on(six, rules: sx.Rules):
    rest = [card for card in rules.deck if card not in six]
    return sx.advise(sx.SplitSix(deck=[*six, *rest], rules=rules).view(0))


def traits(rule_sets, six):
    """[rule set, heading]. A best split is another only if it is ahead beyond the margin."""
    usual, rows = advice_on(six, sx.STANDARD).best.move, []
    for advice in (advice_on(six, rules) for rules in rule_sets):
        carried, hands = advice.on(usual), advice.best.move.pairs
        rows.append(
            [
                carried.loss > carried.loss_margin,
                carried.loss,
                sum(one.rank == other.rank for one, other in hands),
                sum(one.suit == other.suit for one, other in hands),
                sum(abs(one.rank - other.rank) == 1 for one, other in hands),
            ]
        )
    return rows


def report(rule_sets, pool) -> None:
    shared = sorted(set.intersection(*(set(rules.deck) for rules in rule_sets)))
    sixes = [random.Random(number).sample(shared, 6) for number in range(SIXES)]
    found = np.array(list(pool.map(partial(traits, rule_sets), sixes, chunksize=20)))
    # Each is a change from the standard game on the same cards, so its margin is a paired one.
    changes = found - found[:, :1]
    margins = Z_95 * changes.std(axis=0, ddof=1) / sqrt(SIXES)
    print(f"\n| From {len(shared)} cards | {' | '.join(HEADINGS)} |")
    print("| standard | " + " | ".join(f"{mean:.2f}" for mean in found[:, 0].mean(axis=0)) + " |")
    for rules, means, sizes in list(zip(rule_sets, changes.mean(axis=0), margins, strict=True))[1:]:
        cells = (f"{mean:+.3f} ± {size:.3f}" for mean, size in zip(means, sizes, strict=True))
        print(f"| {rules.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        report(list(NAMED_RULES.values()), pool)
