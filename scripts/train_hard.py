"""Learn Hard's styles by self-play, from nothing, and save them in the package.

`python -m scripts.train_hard [RULES ...]` does so for those named rule sets, or for all.

Each generation best-responds, by rollouts, to the style so far. The next style is fitted to the
last few generations together, as in fictitious play, which keeps the process from cycling.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from scripts.fit_style import Examples, fit, watch
from splitsix_widgets.ai.arena.duel import Terms
from splitsix_widgets.ai.splitsix.bots import Hard
from splitsix_widgets.ai.splitsix.learned_styles import LEARNED, hand_traits
from splitsix_widgets.ai.splitsix.rollouts import Forecast, forecast
from splitsix_widgets.ai.splitsix.style import KNOTS, SITUATIONS, STARTING_HANDS, Style
from splitsix_widgets.engine.rules import NAMED_RULES, Rules, as_rules
from splitsix_widgets.games.splitsix.scoring import SCORING
from splitsix_widgets.games.splitsix.view import SplitSixView

FORMAT_VERSION = 2
PARTS = ("split", "now", "keep")
GENERATIONS = 6
REMEMBERED = 3
TASKS, GAMES_A_TASK = 10, 300


def at_random(rules: Rules) -> Style:
    shapes = STARTING_HANDS, (SITUATIONS, len(KNOTS)), (2, STARTING_HANDS)
    return Style(rules, *map(np.zeros, shapes))


class Responder(Hard):
    """Hard's search, against any style."""

    def __init__(self, opponent: Style, own: Style | None, deals: int, seed: str) -> None:
        super().__init__(seed)
        self.opponent, self.own, self.deals = opponent, own, deals

    def _forecast(self, view: SplitSixView, seed: int) -> Forecast:
        return forecast(view, self.deals, seed, self.opponent, self.own)


def train(terms: Terms, pool: ProcessPoolExecutor) -> Style:
    style, history = at_random(terms.rules), []
    for generation in range(GENERATIONS):
        player = Responder(style, style, 1000 * min(generation + 1, 4), seed="training")
        seeds = [f"training/{generation}/{task}" for task in range(TASKS)]
        history.append(
            Examples().extend(
                pool.map(partial(watch, player.strategy, terms, games=GAMES_A_TASK), seeds)
            )
        )
        # The first generation answered a random player, so it is dropped at once.
        history = history[-REMEMBERED:] if generation > 1 else history[-1:]
        before, style = style, fit(Examples().extend(history), terms.rules, with_strongest=False)
        likeness = np.corrcoef(before.split, style.split)[0, 1] if generation else 0
        title = f"{terms.rules}, {terms.mode} scoring, generation {generation + 1}"
        print(f"{title}: correlation with the last {likeness:.3f}", flush=True)
    return style


def beyond_ranks(traits: np.ndarray) -> np.ndarray:
    """Less what each rank adds by itself, which is the same in all 15 splits of six cards."""
    ranks = np.eye(13)[np.indices((13, 13)).reshape(2, -1)].sum(axis=0)
    ranks *= traits.any(axis=1, keepdims=True)
    return traits - ranks @ np.linalg.lstsq(ranks, traits)[0]


def fit_formula(styles: dict[str, dict]) -> dict:
    """The weights on `hand_traits` that come closest to these styles, by least squares."""
    traits = [hand_traits(NAMED_RULES[name]) for name in styles]
    split, keep = (np.hstack([style[part] for style in styles.values()]) for part in PARTS[::2])
    return {
        "split": np.linalg.lstsq(np.vstack([beyond_ranks(t) for t in traits]), split)[0],
        "now": np.mean([style["now"] for style in styles.values()], axis=0),
        "keep": np.linalg.lstsq(np.vstack(traits), keep.T)[0].T,
    }


def rounded(parts: dict) -> dict:
    return {part: parts[part].round(2).tolist() for part in PARTS}


def main(*names: str) -> None:
    styles = json.loads(LEARNED.read_text(encoding="utf-8"))["styles"]
    with ProcessPoolExecutor() as pool:
        for rules in map(as_rules, names or NAMED_RULES):
            styles[rules.name] = {
                mode: rounded(vars(train(Terms(mode, rules), pool))) for mode in SCORING
            }
    formula = {
        mode: rounded(fit_formula({name: by_mode[mode] for name, by_mode in styles.items()}))
        for mode in SCORING
    }
    stored = {"version": FORMAT_VERSION, "styles": styles, "formula": formula}
    LEARNED.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
