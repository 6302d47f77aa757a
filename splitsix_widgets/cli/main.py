"""The `splitsix` command."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ..ai.warm_up import warm_everything
from .environment import port_problem, use_this_environment
from .lessons import copy_lessons

app = typer.Typer(
    help="Counting, probability and game theory with a deck of cards.",
    no_args_is_help=True,
    add_completion=False,
)

Browser = Annotated[bool, typer.Option(help="Open a browser window.")]


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _prepare() -> None:
    typer.echo("Preparing the card engine. The first start compiles it, in about half a minute.")
    warm_everything()
    use_this_environment()


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8866,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    browser: Browser = True,
) -> None:
    """Open the dashboard."""
    if problem := port_problem(host, port):
        _fail(problem)
    _prepare()
    from .server import serve_dashboard

    serve_dashboard(host, port, browser)


@app.command()
def lab(
    folder: Annotated[Path, typer.Argument(help="Where your copy goes.")] = Path(
        "splitsix-lessons"
    ),
    port: Annotated[int, typer.Option(min=1, max=65535, help="The first port to try.")] = 8888,
    browser: Browser = True,
) -> None:
    """Copy the lessons to FOLDER, keeping any that are there, and open them in JupyterLab."""
    folder = folder.expanduser().resolve()
    try:
        copied, kept = copy_lessons(folder)
    except OSError as error:
        _fail(f"Can't put the lessons in {folder}: {error.strerror}. Choose another folder.")
    typer.echo(f"Lessons in {folder}: {len(copied)} copied, {len(kept)} of yours left as they are.")
    _prepare()
    from .lab import open_lab

    open_lab(folder, min(copied + kept), port, browser)
