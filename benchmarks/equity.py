"""`equity` beside three other libraries, on one thread, from text to answer.

Matchups are drawn afresh each run and asked once, so nobody can have an answer stored. Every
answer is checked against the peer's.
"""

import os
import random
import tracemalloc
from collections.abc import Callable
from functools import partial
from time import perf_counter

import eval7
import poker_equity
from pokerfast import equity as ompeval

import splitsix_widgets as sx
from benchmarks.timing import race

SAMPLES = 1_000_000
EVERY_HAND = ",".join(["22+", *(f"{rank}2+" for rank in "3456789TJQKA")])

Matchup = list[str]


def hands(rules: sx.Rules) -> Matchup:
    return [
        "".join(map(str, pair))
        for pair in zip(*[iter(random.sample(rules.deck, 4))] * 2, strict=True)
    ]


def a_range(parts: int) -> str:
    ranks = sx.STANDARD.ranks
    chosen = [random.choice(ranks[3:]) * 2 + "+"]
    for _ in range(parts - 1):
        low, high = sorted(random.sample(range(5, 13), 2))
        chosen.append(ranks[high] + ranks[low] + random.choice("so") + "+")
    return ",".join(chosen)


def by_eval7(matchup: Matchup) -> float:
    hand = [eval7.Card(matchup[0][:2]), eval7.Card(matchup[0][2:])]
    return eval7.py_hand_vs_range_monte_carlo(hand, eval7.HandRange(EVERY_HAND), [], SAMPLES)


def by_ompeval(matchup: Matchup) -> float:
    return ompeval.equity(matchup, exact=True, threads=1)[0]


def by_poker_equity(matchup: Matchup) -> float:
    return poker_equity.exact_from_text("short_deck", matchup)["players"][0]["equity"]


def compare(
    work: str,
    peer_name: str,
    peer: Callable[[Matchup], float],
    draw: Callable[[], Matchup],
    count: int,
    **options: object,
) -> None:
    def ours(matchup: Matchup) -> float:
        return sx.equity(matchup, threads=1, **options).shares[0]

    def timed(
        ask: Callable[[Matchup], float], matchups: list[Matchup]
    ) -> tuple[float, list[float]]:
        ask(draw())  # loads code and builds tables
        start = perf_counter()
        answers = [ask(matchup) for matchup in matchups]
        return (perf_counter() - start) / count, answers

    matchups = [draw() for _ in range(count)]
    (our_time, our_answers), (peer_time, peer_answers) = (
        timed(ours, matchups),
        timed(peer, matchups),
    )
    tolerance = 0.005 if "samples" in options else 1e-9
    for matchup, one, other in zip(matchups, our_answers, peer_answers, strict=True):
        assert abs(one - other) < tolerance, (matchup, one, other)
    times = f"{our_time * 1000:.2f} ms | {peer_name} | {peer_time * 1000:.1f} ms"
    print(f"| {work} | {times} | {peer_time / our_time:.1f}× |")


def scaling() -> None:
    job = partial(sx.equity, ["AhKh", "random"])
    one, every = race(*(partial(job, samples=3e7, threads=n) for n in (1, None)), rounds=3)
    print(f"\n{os.cpu_count()} cores are {one / every:.2f} times as fast as one.")
    for samples in (2e6, 2e7):
        tracemalloc.start()
        job(samples=samples)
        peak = tracemalloc.get_traced_memory()[1]
        print(f"Peak memory for {samples:,.0f} samples: {peak // 1000} kB")
        tracemalloc.stop()


def main() -> None:
    print("| Work | `equity` | Peer | Its time | Ratio |\n|---|--:|---|--:|--:|")
    compare(
        "exact, hand against hand",
        "OMPEval",
        by_ompeval,
        partial(hands, sx.STANDARD),
        300,
        exact=True,
    )
    for name, parts, count in (("narrow", 2, 20), ("wide", 7, 6)):
        work = f"exact, {name} range against range"
        compare(
            work, "OMPEval", by_ompeval, lambda n=parts: [a_range(n), a_range(n)], count, exact=True
        )
    compare(
        "a million samples, hand against random",
        "eval7",
        by_eval7,
        lambda: [hands(sx.STANDARD)[0], "random"],
        20,
        samples=SAMPLES,
    )
    short_deck = partial(hands, sx.SHORT_DECK)
    compare(
        "exact, short deck",
        "poker-equity",
        by_poker_equity,
        short_deck,
        100,
        exact=True,
        rules="short-deck",
    )
    scaling()


if __name__ == "__main__":
    main()
