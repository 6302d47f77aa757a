"""Each generator's answer, from the words of its question alone: by enumeration, or by SciPy.

An oracle takes the question, and then the numbers in its prompt, in order.
"""

import re
from itertools import combinations, permutations, product

import numpy as np
from pokerkit import StandardHighHand
from scipy import optimize, special, stats

import splitsix_widgets as sx


def numbers_in(prompt):
    found = re.findall(r"(?<![\w^])−?\d[\d,]*(?:\.\d+)?%?", prompt)
    plain = (text.replace("−", "-").replace(",", "") for text in found)
    return [float(t[:-1]) / 100 if "%" in t else float(t) if "." in t else int(t) for t in plain]


def share(outcomes):
    return np.mean(list(outcomes))


def count(things):
    return sum(1 for _ in things)


def deck(suits, ranks):
    return list(product(range(suits), range(ranks)))


def root(function):
    return optimize.brentq(function, 0, 1, xtol=1e-14)


def best(own, board):
    return StandardHighHand.from_game(own.replace(" ", ""), board.replace(" ", ""))


def one_of_each(_, *sizes):
    return count(product(*map(range, sizes)))


def total_of_two_spinners(_, _one, a, _again, b, total):
    return share(x + y == total for x in range(1, a + 1) for y in range(1, b + 1))


def one_red_one_black(_, red, black):
    return share(a != b for a, b in permutations("r" * red + "b" * black, 2))


def category_of_seven(question):
    return best(*question.shows.values()).entry.label.value.lower()


def winner_of_a_showdown(question):
    yours, theirs, board = question.shows.values()
    one, other = best(yours, board), best(theirs, board)
    return "You win" if one > other else "They win" if other > one else "It is a tie"


def at_least_one_mishap(_, trials, chance):
    return stats.binom.sf(0, trials, chance)


def in_neither_circle(_, everyone, a, b, both):
    return len(set(range(everyone)) - set(range(a)) - set(range(a - both, a - both + b)))


def places_in_order(_, n, r):
    return special.perm(n, r, exact=True)


def committee_of_two_kinds(_, a, b, students, teachers):
    return count(combinations(range(students), a)) * count(combinations(range(teachers), b))


def hands_with_so_many_hearts(_, suits, ranks, size, hearts):
    chance = stats.hypergeom.pmf(hearts, suits * ranks, ranks, size)
    return round(chance * special.comb(suits * ranks, size))


def pairs_to_expect(_, suits, ranks, deals):
    return deals * share(a[1] == b[1] for a, b in combinations(deck(suits, ranks), 2))


def share_of_a_row(question, *cells):
    late, on_time = cells[2:] if "walked" in question.prompt else cells[:2]
    return share([1] * late + [0] * on_time)


def drops_to_expect(_, up, down, more):
    return stats.binom.mean(more, stats.binomtest(up, up + down).statistic)


def heart_or_high_card(_, suits, ranks, high):
    return share(suit == 0 or rank < high for suit, rank in deck(suits, ranks))


def overlap_from_the_union(_, rain, wind, either):
    regions = np.linalg.solve([[1, 1, 0], [1, 0, 1], [1, 1, 1]], [rain, wind, either])
    assert min(regions) > 0
    assert either <= 1
    return regions[0]


def hands_of_one_suit(_, suits, ranks, size):
    return count(product(range(suits), combinations(range(ranks), size)))


def cards_for_a_straight(question):
    seen = sx.cards(list(question.shows.values()), sx.STANDARD)
    assert sx.best_hand(seen).category in ("high card", "one pair")
    rivers = (card for card in sx.STANDARD.deck if card not in seen)
    return " ".join(str(c) for c in rivers if sx.best_hand([seen, c]).category == "straight")


def faulty_from_either_machine(_, made, old, new):
    return np.average([old, new], weights=[made, 1 - made])


def relation_of_two_events(_, a, b, either):
    assert max(a, b) <= either <= min(1, a + b + 1e-9)
    if np.isclose(1 - either, (1 - a) * (1 - b)):
        return "Independent"
    return "Mutually exclusive" if np.isclose(either, a + b) else "Neither"


def an_out_in_two_cards(_, outs, unseen):
    return share(min(pair) < outs for pair in combinations(range(unseen), 2))


def error_of_a_simulation(_, deals, wins):
    return stats.sem([1] * wins + [0] * (deals - wins), ddof=0)


def margin_of_a_poll(question, asked, yes, level, z):
    assert round(stats.norm.interval(level)[1], 2) == z
    return z * error_of_a_simulation(question, asked, yes)


def size_for_a_smaller_margin(_, asked, margin, wanted):
    return round(optimize.brentq(lambda n: margin * np.sqrt(asked / n) - wanted, 1, 1e6))


def points_for_a_card(_, ace, picture, other):
    return share(
        ace if c.rank == 14 else picture if c.rank > 10 else -other for c in sx.STANDARD.deck
    )


def mean_with_a_gap(question, *numbers):
    row = re.search(r"x\)\$ \| (.*) \|", question.prompt)[1].split(" | ")
    chances = [1 - sum(numbers[4:]) if cell == "?" else float(cell) for cell in row]
    assert min(chances) > 0
    return stats.rv_discrete(values=(numbers[:4], chances)).mean()


def when_a_guess_pays(_, gain, loss, sure):
    return root(lambda p: np.average([gain, -loss], weights=[p, 1 - p]) - sure)


def truth_behind_a_flag(_, base, hit, false):
    bad, flagged = np.arange(100)[:, None] < round(100 * base), np.arange(100)[None, :]
    flags = flagged < np.where(bad, round(100 * hit), round(100 * false))
    return (flags & bad).sum() / flags.sum()


def pile_behind_a_red_card(_, red, black, other_red, other_black):
    # A card is drawn from each pile, and the coin says which is shown.
    draws = product("r" * red + "b" * black, "r" * other_red + "b" * other_black, (0, 1))
    return share(coin == 0 for *cards, coin in draws if cards[coin] == "r")


def mix_for_a_penalty(_, a, b, c, d):
    limits = {"A_ub": [[c - a, 1], [d - b, 1]], "b_ub": [c, d], "bounds": [(0, 1), (0, 100)]}
    return optimize.linprog([0, -1], **limits).x[0]


def spread_of_five_scores(_, *scores):
    return np.std(scores)


def spread_of_many_deals(_, spread, deals):
    return stats.binom.std(deals, 0.5) * 2 * spread  # each deal is that much up or down


def spread_of_a_difference(_, x, y, times):
    return np.std([times * a - b for a in (-x, x) for b in (-y, y)])


def worth_of_a_call(_, pot, bet, chance, _fold=0):
    return np.average([pot + 2 * bet, 0], weights=[chance, 1 - chance]) - bet


def chance_to_break_even(question, pot, bet):
    return root(lambda chance: worth_of_a_call(question, pot, bet, chance))


def chance_of_ruin(_, start, goal, chance, *_formula):
    steps = chance * np.eye(goal - 1, k=1) + (1 - chance) * np.eye(goal - 1, k=-1)
    return np.linalg.solve(np.eye(goal - 1) - steps, (1 - chance) * np.eye(goal - 1)[0])[start - 1]


def what_a_study_shows(question, _size):
    kind = "A cause" if "A coin decides" in question.prompt else "Only an association"
    whom = "volunteer" in question.prompt
    return f"{kind}, for {'people like those who took part' if whom else 'the whole population'}"


a_false_discovery = at_least_one_mishap


def lead_in_standard_errors(_, deals, lead, spread, _zero):
    return lead / stats.sem([spread, -spread] * (deals // 2), ddof=0)


def exactly_so_many_successes(_, trials, chance, successes):
    return stats.binom.pmf(successes, trials, chance)


def red_cards_from_a_pile(_, red, black, drawn, reds):
    return stats.hypergeom.pmf(reds, red + black, red, drawn)


def tail_of_a_normal(question, mean, spread, limit):
    return (stats.norm.sf if "above" in question.prompt else stats.norm.cdf)(limit, mean, spread)


def p_value_of_a_taster(_, glasses, rounds, right):
    return stats.binomtest(right, rounds, 1 / glasses, alternative="greater").pvalue


def chi_square_of_suits(_, *counts):
    assert min(counts) > 0
    return stats.chisquare(counts).statistic


def power_against_a_bent_coin(_, tosses, least, chance):
    return stats.binom.sf(least - 1, tosses, chance)


def correlation_of_five_points(_, *values):
    return stats.pearsonr(values[:5], values[5:]).statistic


def residual_of_a_seedling(_, start, slope, days, height):
    return height - np.polyval([slope, start], days)


def score_in_the_next_tournament(_, mean, r, score):
    first, apart = np.array([1, 1, -1, -1]), np.array([1, -1, 1, -1])
    line = stats.linregress(mean + first, mean + r * first + np.sqrt(1 - r**2) * apart)
    return line.intercept + line.slope * score


def regret_after_many_rounds(question, _win, _loss, _draw, *counts):
    played, other = re.findall(r"played (rock|paper|scissors)", question.prompt)
    beats = {("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")}
    rounds = np.repeat(["rock", "paper", "scissors"], counts)

    def total(move):
        return sum(((move, theirs) in beats) - ((theirs, move) in beats) for theirs in rounds)

    return total(other) - total(played)


def chance_from_regrets(question, *regrets):
    tickets = np.repeat(list("ABCD"), np.maximum(regrets, 0))
    return share(tickets == re.search(r"play (\w) next", question.prompt)[1])


def how_often_to_bluff(_, high, gain, loss, *_zeros):
    return root(lambda b: np.average([-loss, gain], weights=[high, (1 - high) * b]))
