"""Install the kit as a teacher would, and use both commands in a browser.

`python -m scripts.check_install [wheel|git]` works in a new environment outside the checkout,
which it makes read-only, and with a home folder whose name has spaces and accents.
"""

import os
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

from tests.browser.gestures import button, split_by_keys
from tests.browser.hosts import find_chromium, running

ROOT = Path(__file__).parent.parent
# Root may write anywhere, unless it gives that right up.
AS_ANYONE = ["setpriv", "--bounding-set=-dac_override"] * (os.name == "posix" and not os.geteuid())


def install(source: str, folder: Path) -> Path:
    """Returns the folder that holds the environment's programs."""
    if source == "wheel":
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    package = next(folder.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "python", "-m", "pip", "install", "-q", package], check=True)
    for path in (folder / "env").rglob("*"):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))
    return programs


def use(programs: Path, home: Path, browser: Browser) -> None:
    defaults = ("JUPYTER_", "XDG_", "IPYTHON", "SPLITSIX_", "NUMBA_", "PYTHONPATH")
    environment = {name: text for name, text in os.environ.items() if not name.startswith(defaults)}
    environment |= {"HOME": str(home), "USERPROFILE": str(home), "JUPYTER_TOKEN": "check"}
    launch = {"command": [*AS_ANYONE, programs / "splitsix"], "env": environment, "cwd": home}

    page = browser.new_page(viewport={"width": 1400, "height": 1000})
    with running("serve", as_is=launch) as host:
        page.goto(f"{host.url}#play/MONDAY")
        button(page, "Hard").click()
        split_by_keys(page)
        expect(button(page, "Play hand A")).to_be_visible()
        page.goto(f"{host.url}#lessons/2")
        expect(page.get_by_role("form", name="Exercise 2.1")).to_be_visible()
        expect(page.get_by_text("being saved")).to_have_count(0)
    with running("lab", as_is=launch) as host:
        page.goto(f"{host.url}?token=check")
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu [data-command='runmenu:run-all']").click()
        expect(page.get_by_text("You have solved 0 of")).to_be_attached()
    assert (home / "splitsix-lessons" / "01-playing.ipynb").exists()
    assert not list(programs.parent.rglob("*.nbi")), "The install folder wasn't read-only."


def main(source: str = "wheel") -> None:
    expect.set_options(timeout=120_000)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        home = Path(scratch, "Zoë de la Cañada")
        home.mkdir()
        programs = install(source, Path(scratch))
        use(programs, home, playwright.chromium.launch(executable_path=find_chromium(playwright)))
    print(f"Installed from {source}, the dashboard and the lessons both run.")


if __name__ == "__main__":
    main(*sys.argv[1:])
