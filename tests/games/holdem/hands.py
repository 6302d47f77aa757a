"""Random hands of hold'em, with short stacks enough to make side pots common."""

import tomli_w

import splitsix_widgets as sx


def random_deal(dice, rules=sx.STANDARD, most_players=9):
    players = dice.choice([2, dice.randint(2, min(most_players, (len(rules.deck) - 8) // 2))])
    stacks = [
        dice.choice([dice.randint(1, 30), dice.randint(30, 400), 400]) for _ in range(players)
    ]
    stakes = dice.choice(
        [{"blinds": (5, 10)}, {"blinds": (5, 10), "ante": 3}, {"ante": 7, "button_ante": True}]
    )
    return sx.Holdem(stacks, rules=rules, seed=dice.getrandbits(32), **stakes)


def history(stacks, blinds, actions, hands=None, **others):
    """The text of a PHH file. `actions` are separated by commas; hands are unknown by default."""
    hands = ["????"] * len(stacks) if hands is None else hands
    fields = {
        "variant": "NT",
        "antes": [0] * len(stacks),
        "blinds_or_straddles": [*blinds, *[0] * (len(stacks) - len(blinds))],
        "min_bet": blinds[1],
        "starting_stacks": stacks,
        "actions": [f"d dh p{n} {hand}" for n, hand in enumerate(hands, 1)] + actions.split(", "),
    }
    return tomli_w.dumps(fields | others)


def several(*histories):
    return "\n".join(f"[{number}]\n{text}" for number, text in enumerate(histories, 1))


def offered(view):
    actions = [sx.CALL] * 3 + [sx.FOLD] * bool(view.to_call)
    if view.raise_range:
        actions += map(sx.raise_to, [*view.raise_range, view.pot_raise(0.5)])
    return actions


def play_out(deal, dice):
    while not deal.over:
        deal.act(dice.choice(offered(deal.view(deal.turn))))
    return deal


def act(deal, *moves):
    """A number is a raise to that total."""
    for move in moves:
        deal.act(sx.raise_to(move) if isinstance(move, int) else move)
    return deal
