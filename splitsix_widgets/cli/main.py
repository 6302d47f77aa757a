"""The `splitsix` command."""

import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ..ai.warm_up import warm_everything
from ..classroom.messages import ADDRESS
from ..course.notebook_links import NOTEBOOKS
from ..course.without import HOLDEM_LESSON, WITHOUT
from ..engine.errors import PokerError
from ..hosts.environment import port_problem, prepare_to_serve, use_this_environment
from ..hosts.lab.lessons import copy_lessons
from ..hosts.server.access import Access
from ..hosts.server.database_watch import DatabaseWatch
from ..hosts.server.invitation import invitation, teachers_invitation

app = typer.Typer(
    help="Counting, probability and game theory with a deck of cards.",
    no_args_is_help=True,
    add_completion=False,
)


class Part(StrEnum):
    HOLDEM = "holdem"


def _leave_out(part: Part | None) -> Part | None:
    if part:
        os.environ[WITHOUT] = part
    return part


Without = Annotated[
    Part | None,
    typer.Option(
        envvar=WITHOUT,
        callback=_leave_out,
        case_sensitive=False,
        help="Leave out the betting table and its lesson.",
    ),
]
Browser = Annotated[bool, typer.Option(help="Open a browser window.")]
_PREPARING = "Preparing the card engine. The first start compiles it, in about half a minute."


def _say(line: str) -> None:
    """A file's name may hold control codes, or letters that this terminal lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    printable = "".join(c if c.isprintable() else "?" for c in line)
    typer.echo(printable.encode(encoding, errors="replace").decode(encoding))


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def _building() -> Iterator[None]:
    """Around the making of a site, or of its notebooks."""
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pooch"))):
        _fail('That needs the site extra. In the kit\'s folder, run: pip install ".[site]"')
    try:
        yield
    except PokerError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Can't write {error.filename or 'the site'}: {error.strerror or error}.")


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8866,
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets a class join.")
    ] = "127.0.0.1",
    browser: Browser = True,
    token: Annotated[
        str | None,
        typer.Option(
            envvar="SPLITSIX_TOKEN",
            help="The code that visitors need.",
            show_default="a random one, if others can connect",
        ),
    ] = None,
    no_token: Annotated[bool, typer.Option("--no-token", help="Let anyone in.")] = False,
    max_visitors: Annotated[int, typer.Option(min=1, max=1000, help="Open pages at once.")] = 40,
    preheat: Annotated[int, typer.Option(min=2, help="Kernels to start ahead of need.")] = 2,
    base_url: Annotated[str, typer.Option(help="The path prefix, behind a proxy.")] = "/",
    public_url: Annotated[
        str, typer.Option(help="The address that browsers use, behind a proxy.", show_default=False)
    ] = "",
    notebooks: Annotated[
        bool, typer.Option("--notebooks", help="Also offer notebooks that run in the browser.")
    ] = False,
    new_teacher_link: Annotated[
        bool, typer.Option("--new-teacher-link", help="Replace a teacher's link that got out.")
    ] = False,
    without: Without = None,
) -> None:
    """Open the dashboard."""
    if no_token and token:
        _fail("Give a token or --no-token, not both.")
    try:
        # An empty token is more likely an unset variable than a wish to have none.
        access = Access.chosen(
            host, port, base_url, "" if no_token else (token or "").strip() or None, public_url
        )
    except PokerError as error:
        _fail(str(error))
    if problem := port_problem(host, port):
        _fail(problem)
    notebook_folder = None
    if notebooks:
        with _building():
            from ..hosts.site.build import notebooks_to_serve

            notebook_folder = notebooks_to_serve(_say)
        os.environ[NOTEBOOKS] = f"{access.prefix}notebooks/"
    os.environ[ADDRESS] = access.site
    typer.echo(_PREPARING)
    prepare_to_serve()
    from ..hosts.server.forking import loading_the_engine

    with loading_the_engine():
        from ..hosts.server.server import serve_dashboard

    def announce() -> None:
        lines = [invitation(access, max_visitors)]
        if notebooks:
            lines.append(f"The notebooks are at {access.links('notebooks/')[0]}")
        typer.echo("\n".join([*lines, teachers_invitation(access, new_teacher_link)]))
        DatabaseWatch(_say).start()
        if browser:
            threading.Thread(target=webbrowser.open, args=access.links()[:1], daemon=True).start()

    serve_dashboard(access, max_visitors, preheat, announce, notebook_folder)


@app.command()
def lab(
    folder: Annotated[Path, typer.Argument(help="Where your copy goes.")] = Path(
        "splitsix-lessons"
    ),
    port: Annotated[int, typer.Option(min=1, max=65535, help="The first port to try.")] = 8888,
    browser: Browser = True,
    without: Without = None,
) -> None:
    """Copy the lessons to FOLDER, keeping any that are there, and open them in JupyterLab."""
    folder = folder.expanduser().resolve()
    try:
        copied, kept = copy_lessons(folder)
    except OSError as error:
        _fail(f"Can't put the lessons in {folder}: {error.strerror}. Choose another folder.")
    typer.echo(f"Lessons in {folder}: {len(copied)} copied, {len(kept)} of yours left as they are.")
    if without and (folder / HOLDEM_LESSON).exists():
        typer.echo(f"{HOLDEM_LESSON} may hold someone's work, so it is left for you to delete.")
    typer.echo(_PREPARING)
    use_this_environment()
    warm_everything()
    from ..hosts.lab.launch import open_lab

    open_lab(folder, min(copied + kept), port, browser)


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(help="A new folder, or an earlier site.")],
    without: Without = None,
) -> None:
    """Write the dashboard and the notebooks as static files, for any web host."""
    folder = folder.expanduser().resolve()
    with _building():
        from ..hosts.site.build import build_site

        build_site(folder, _say)
    _say(f"The site is in {folder}. Copy all of it to a web host, or try it here with:")
    _say(f'"{sys.executable}" -m http.server --bind 127.0.0.1 --directory "{folder}"')


@app.command()
def grade(
    folder: Annotated[Path, typer.Argument(help="The learners' files: a folder, or a zip.")],
    output: Annotated[
        Path | None, typer.Option(help="The gradebook.", show_default="FOLDER/gradebook.csv")
    ] = None,
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="For a spreadsheet that writes decimals like 0,5.")
    ] = False,
    only: Annotated[
        str | None, typer.Option(help="The lessons to mark, like 1-3,7.", show_default="all")
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(help="Your LMS's CSV of the class, or a list of names.")
    ] = None,
    feedback: Annotated[
        Path | None, typer.Option(help="The feedback.csv that you have filled in.")
    ] = None,
    without: Without = None,
) -> None:
    """Mark the answers in FOLDER, and write a gradebook, a report and the commonest mistakes."""
    from .grading import grade_folder

    folder = folder.expanduser()
    output = (output or folder).expanduser()
    try:
        for line in grade_folder(
            folder, output, ";" if semicolons else ",", only, roster, feedback
        ):
            _say(line)
    except PokerError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Can't write {error.filename}: {error.strerror}. Choose a place with --output.")


@app.command()
def tournament(
    folder: Annotated[Path, typer.Argument(help="The bots or answers: a folder, or a zip.")],
    rules: Annotated[
        str, typer.Option(help="A rule set's name, or its link from the deck designer.")
    ] = "standard",
    deals: Annotated[
        int | None,
        typer.Option(
            min=2, max=100_000, help="For each pair.", show_default="about 700 in all for each bot"
        ),
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="To repeat a tournament.", show_default="a secret one")
    ] = None,
    seconds: Annotated[
        float,
        typer.Option(min=1, max=3600, help="For one move. On average it may take a hundredth."),
    ] = 10,
    output: Annotated[
        Path | None, typer.Option(help="The page.", show_default="FOLDER/tournament.html")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Run the code without asking.")] = False,
) -> None:
    """Play the bots in FOLDER against each other. This runs learners' code, with no sandbox."""
    from .tournament import run_tournament

    def confirm() -> bool:
        return yes or typer.confirm("Run it?", abort=True)

    output = output and output.expanduser()
    try:
        for line in run_tournament(
            folder.expanduser(), output, rules, deals, seed, seconds, confirm
        ):
            _say(line)
    except PokerError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Can't write {error.filename}: {error.strerror}. Choose a place with --output.")
