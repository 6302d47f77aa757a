import splitsix_widgets as sx


def played(first, second, seed=None, rounds=3, **options):
    """A game between two bots, up to the end of so many rounds."""
    game = sx.SplitSix(seed=seed, **options)
    for seat, bot in enumerate((first, second)):
        game.split(seat, bot.split(game.view(seat)))
    for _ in range(rounds):
        for seat, bot in enumerate((first, second)):
            game.play(seat, bot.choose(game.view(seat)))
    return game


class InOrder:
    """A learner's first bot."""

    def split(self, view):
        return [view.cards[0:2], view.cards[2:4], view.cards[4:6]]

    def choose(self, view):
        return view.remaining[0]
