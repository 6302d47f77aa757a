"""Showdowns that people often get wrong."""

from typing import NamedTuple


class Misreading(NamedTuple):
    hands: tuple[str, str]
    board: str
    note: str


MISREADINGS = {
    "Flush or full house?": Misreading(
        ("Ah Jh", "Ks 9d"),
        "Kh Kd 9h 7h Tc",
        "Habit says that the full house wins. With 36 cards a flush is the rarer, and beats it.",
    ),
    "Straight or trips?": Misreading(
        ("As 9h", "Jd Th"),
        "9c 9d 8h 7s Kc",
        "Short-deck tables disagree on this one, so ask before the deal.",
    ),
    "The hidden low straight": Misreading(
        ("As 6c", "Kd Qh"),
        "7c 8d 9h Ks Qd",
        "In short deck the ace also sits below the six, so A-6-7-8-9 is a straight.",
    ),
    "A low ace is low": Misreading(
        ("As 6c", "Ts 6h"),
        "7c 8d 9h Ks Qd",
        "A-6-7-8-9 holds an ace, but it is nine-high: the lowest straight in short deck.",
    ),
    "No low ace in six suits": Misreading(
        ("As Kd", "7h Kc"),
        "7c 8d 9h Ts Qd",
        "A-7-8-9-10 looks like the six-suit deck's bottom straight, but its ace is never low.",
    ),
    "Five of a kind": Misreading(
        ("9r 9v", "Qh Kh"),
        "9c 9d 9h Th Jh",
        "With six suits, a straight flush is no longer the best hand.",
    ),
    "Three pairs": Misreading(
        ("7s 7d", "Jd 9s"),
        "8c Qc Ad 8s Ac",
        "Only five cards play. The sevens are left out, and the board's queen is both kickers.",
    ),
    "Not a straight flush": Misreading(
        ("7h Ah", "Ks Kd"),
        "9c Th Jh Qc Kh",
        "A straight and a flush make a straight flush only if they are the same five cards.",
    ),
}
