"""Replaying a folder of PHH files, from path to final stacks, beside PokerKit.

`python -m benchmarks.histories FOLDER`. The PHH data set is at github.com/uoftcprg/phh-dataset.
"""

import sys
from pathlib import Path

from pokerkit import HandHistory

import splitsix_widgets as sx
from benchmarks.timing import race


def by_pokerkit(path: Path) -> list[int]:
    with path.open("rb") as file:
        *_, state = HandHistory.load(file)
    return state.stacks


def main(folder: str) -> None:
    paths = sorted(Path(folder).rglob("*.phh"))
    ours, peer = race(
        lambda: [sx.read_phh(path).stacks for path in paths],
        lambda: list(map(by_pokerkit, paths)),
        rounds=3,
    )
    rates = f"{len(paths) / ours:,.0f} a second, PokerKit {len(paths) / peer:,.0f}"
    print(f"{len(paths):,} hands: read_phh {rates}; ratio {peer / ours:.1f}×")


if __name__ == "__main__":
    main(*sys.argv[1:])
