"""Teach Hard six-suit heads-up hold'em, by playing itself at each depth of stack.

`python -m scripts.train_holdem` goes on from wherever it was stopped, and ends by writing the
strategy into the package. To start afresh, delete the folder that it names.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated

import numpy as np
import platformdirs
import typer
from tqdm import tqdm

from splitsix_widgets.ai.holdem.strategy import FILE, PARTS, VERSION, situations
from splitsix_widgets.engine.patterns import patterns

from .holdem_training.buckets import BUCKETS, RANKS, SUITS, bucket_table, deals, shares
from .holdem_training.regrets import DESK, KINDS, PLAYED, play
from .holdem_training.tree import betting_tree

DEPTHS = (2, 3, 5, 7, 10, 16, 25, 36, 50)
ROUNDS = 70
BOARDS_A_ROUND = 10_000
ROUNDS_A_SAVE = 10
UNREACHED = 0.003  # of the times that a bucket is dealt
PROGRESS = platformdirs.user_cache_path("splitsix") / f"holdem-training-{VERSION}"


class Dealer:
    def __init__(self) -> None:
        self.tables = [np.arange(KINDS, dtype=np.uint8)[None], *map(bucket_table, (3, 4, 5))]
        self.deals = (deals(5) / deals(5)[0].sum()).astype(np.float32)
        self.results = (self.deals * (2 * shares(5) - 1)).astype(np.float32)

    def boards(self, count: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Each one's pattern, and [board, street, hand] -> bucket."""
        deck = np.arange(RANKS).repeat(SUITS)
        ranks = rng.permuted(np.tile(deck, (count, 1)), axis=1)[:, :5].T
        found = [0 * ranks[0], *situations(ranks)]
        whole = patterns(RANKS, 5).grown_from.ravel()[found[-1]]
        return whole, np.stack([t[s] for t, s in zip(self.tables, found, strict=True)], axis=1)


def play_round(dealer: Dealer, tree: np.ndarray, table: np.ndarray, number: int, size: int) -> None:
    threads = os.cpu_count() or 1

    def play_share(thread: int) -> None:
        rng = np.random.default_rng([len(tree), number, thread])
        boards, desk = dealer.boards(-(-size // threads), rng), np.zeros(1, DESK)[0]
        play(desk, tree, table, dealer.deals, dealer.results, *boards, rng.integers(2**31))

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(play_share, range(threads)))
    # Later rounds count for more, as in discounted CFR (Brown and Sandholm, 2019).
    kept = (number + 1) / (number + 2)
    table *= kept
    table[:, :, PLAYED] *= kept**2


def train(
    dealer: Dealer, depth: int, rounds: int, size: int, folder: Path, bar: tqdm
) -> np.ndarray:
    """Returns [node, bucket] -> how often the action that leads there was played."""
    tree, river, file = betting_tree(depth), dealer.tables[3], folder / f"{depth}.npz"
    table, done = np.zeros((BUCKETS, len(tree), 3), np.float32), 0
    if file.exists():
        with np.load(file) as saved:
            if not (np.array_equal(saved["tree"], tree) and np.array_equal(saved["river"], river)):
                raise SystemExit(f"{folder} has other bets or buckets. Delete it to start afresh.")
            table, done = saved["table"], int(saved["done"])
    bar.update(min(done, rounds) * len(tree))
    for number in range(done, rounds):
        play_round(dealer, tree, table, number, size)
        bar.update(len(tree))
        if (number + 1) % ROUNDS_A_SAVE == 0 or number + 1 == rounds:
            new = folder / "new.npz"
            np.savez(new, tree=tree, river=river, table=table, done=number + 1)
            new.replace(file)
    return table[:, :, PLAYED].T


def packed(tree: np.ndarray, played: np.ndarray, dealer: Dealer) -> np.ndarray:
    """The average strategy, in whole parts, without each decision's first action."""
    _, dealt = dealer.boards(20_000, np.random.default_rng(0))
    usual = [
        np.bincount(dealt[:, street].ravel(), minlength=BUCKETS) / dealt[:, 0].size
        for street in range(4)
    ]
    whole, rows = played[1 : 1 + tree[0]["children"]].sum(), []
    for node in tree[tree["children"] > 0]:
        counts = played[node["first_child"] :][: node["children"]].astype(float)
        totals = counts.sum(axis=0)
        # A bucket that hardly ever gets here plays like a neighbour, which takes no room.
        share = totals / np.maximum(whole * usual[node["street"]], 1e-30)
        reached = np.flatnonzero((share >= min(UNREACHED, share.max() / 4)) & (totals > 0))
        if not reached.size:
            rows.append(np.zeros((node["children"] - 1, BUCKETS)))
            continue
        nearest = reached[np.abs(reached - np.arange(BUCKETS)[:, None]).argmin(axis=1)]
        exact = PARTS * counts[:, nearest] / totals[nearest]
        parts = np.floor(exact)
        by_remainder = (parts - exact).argsort(axis=0).argsort(axis=0)
        rows.append((parts + (by_remainder < PARTS - parts.sum(axis=0)))[1:])
    return np.vstack(rows).astype(np.uint8)


def main(
    rounds: Annotated[int, typer.Option(min=1, help="At each depth.")] = ROUNDS,
    boards: Annotated[int, typer.Option(min=2, help="In each round.")] = BOARDS_A_ROUND,
    depth: Annotated[list[int] | None, typer.Option(min=2, help="In big blinds.")] = None,
    folder: Annotated[Path, typer.Option(help="For the work so far.")] = PROGRESS,
    output: Path = FILE,
) -> None:
    print(f"The work so far is kept in {folder}")
    folder.mkdir(parents=True, exist_ok=True)
    dealer, trees = Dealer(), {one: betting_tree(one) for one in sorted(depth or DEPTHS)}
    arrays = {"version": VERSION, "depths": list(trees)}
    arrays |= {f"buckets-{street}": table for street, table in enumerate(dealer.tables)}
    layout = "{desc} {percentage:3.0f}% {bar} {elapsed} gone, {remaining} left"
    with tqdm(total=rounds * sum(map(len, trees.values())), bar_format=layout) as bar:
        for one, tree in trees.items():
            bar.set_description_str(f"{one} deep")
            played = train(dealer, one, rounds, boards, folder, bar)
            arrays[f"parts-{one}"] = packed(tree, played, dealer)
            arrays |= {f"{name}-{one}": tree[name] for name in ("children", "street", "size")}
    np.savez_compressed(output, **arrays)
    print(f"Wrote {output}: {output.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    typer.run(main)
