"""From one player's click to the change on the other's screen, in two real browsers.

The time for the same click to show on the clicker's own screen is the yardstick.
`python -m benchmarks.rooms [DATABASE_URL]`
"""

import sys

import numpy as np
from playwright.sync_api import sync_playwright

from tests.browser.gestures import button, create_room, join_room, split_by_keys
from tests.browser.hosts import find_chromium, running

GAMES = 10

# Both pages read the same machine's clock.
NOTE_CLICKS = "addEventListener('click', () => { window.clickedAt = Date.now() }, true)"
WATCH_FOR = """selector => {
  const watched = document.querySelector(`.sx-lobby ${selector}`);
  window.changedAt = 0;
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => { window.changedAt = Date.now() });
  }).observe(watched, { characterData: true, childList: true, subtree: true });
}"""


def timed_pick(mover, watcher, label: str) -> tuple[float, float]:
    pick = button(mover, f"Play hand {label}")
    pick.wait_for()
    mover.evaluate(WATCH_FOR, ".sx-prompt")
    watcher.evaluate(WATCH_FOR, ".sx-opponent")
    pick.click()
    own, other = (
        page.wait_for_function("window.changedAt").json_value() for page in (mover, watcher)
    )
    clicked = mover.evaluate("window.clickedAt")
    return own - clicked, other - clicked


def main(url: str = "") -> None:
    times = []
    with (
        running("serve", env={"SPLITSIX_DATABASE": url} if url else {}) as host,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        pages = ada, bo = [browser.new_page(reduced_motion="reduce") for _ in range(2)]
        join_room(bo, create_room(ada, host.url, "Ada"), "Bo")
        for page in pages:
            page.evaluate(NOTE_CLICKS)
        for _ in range(GAMES):
            for page in pages:
                split_by_keys(page)
            for label in "ABC":
                button(bo, f"Play hand {label}").wait_for()
                times += [timed_pick(ada, bo, label), timed_pick(bo, ada, label)]
                for page in pages:
                    button(page, "Deal the next board" if label != "C" else "rematch").click()
    for screen, column in zip(("own", "other"), np.transpose(times), strict=True):
        median, slow = np.percentile(column, [50, 95])
        print(f"On the {screen} screen: median {median:.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
