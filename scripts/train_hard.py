"""Learn Hard's style by self-play, from nothing, and save it in the package.

Each generation best-responds, by rollouts, to the style so far. The next style is fitted to the
last few generations together, as in fictitious play, which keeps the process from cycling.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial

import numpy as np

from scripts.fit_style import Examples, fit, watch
from splitsix_widgets.ai.splitsix.bots import Hard
from splitsix_widgets.ai.splitsix.rollouts import Forecast, forecast
from splitsix_widgets.ai.splitsix.style import KNOTS, LEARNED, SITUATIONS, STARTING_HANDS, Style
from splitsix_widgets.games.splitsix.scoring import SCORING
from splitsix_widgets.games.splitsix.view import SplitSixView

FORMAT_VERSION = 1
GENERATIONS = 6
REMEMBERED = 3
TASKS, GAMES_A_TASK = 10, 300

AT_RANDOM = Style(
    np.zeros(STARTING_HANDS), np.zeros((SITUATIONS, len(KNOTS))), np.zeros((2, STARTING_HANDS))
)


class Responder(Hard):
    """Hard's search, against any style."""

    def __init__(self, opponent: Style, own: Style | None, deals: int, seed: str) -> None:
        super().__init__(seed)
        self.opponent, self.own, self.deals = opponent, own, deals

    def _forecast(self, view: SplitSixView, seed: int) -> Forecast:
        return forecast(view, self.deals, seed, self.opponent, self.own)


def train(mode: str, pool: ProcessPoolExecutor) -> Style:
    style, history = AT_RANDOM, []
    for generation in range(GENERATIONS):
        player = Responder(style, style, 1000 * min(generation + 1, 4), seed="training")
        seeds = [f"training/{generation}/{task}" for task in range(TASKS)]
        history.append(
            Examples().extend(
                pool.map(partial(watch, player.strategy, mode, games=GAMES_A_TASK), seeds)
            )
        )
        # The first generation answered a random player, so it is dropped at once.
        history = history[-REMEMBERED:] if generation > 1 else history[-1:]
        before, style = style, fit(Examples().extend(history), with_strongest=False)
        likeness = np.corrcoef(before.split, style.split)[0, 1] if generation else 0
        print(f"{mode}, generation {generation + 1}: correlation with the last {likeness:.3f}")
    return style


def save_learned(styles: dict[str, Style]) -> None:
    rounded = {
        mode: {name: values.round(2).tolist() for name, values in asdict(style).items()}
        for mode, style in styles.items()
    }
    text = json.dumps({"version": FORMAT_VERSION, "styles": rounded}, separators=(",", ":"))
    LEARNED.write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        save_learned({mode: train(mode, workers) for mode in SCORING})
