"""Run the lessons, and save them so that they read well without a kernel."""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from splitsix_widgets.hosts.environment import use_this_environment

LESSONS = Path(__file__).parent.parent / "lessons"
LIVE_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, coalesce_streams=True).execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        if cell.cell_type == "code" and "interact(" in cell.source:
            cell.outputs = []  # its sliders have no picture
        for output in cell.get("outputs", []):
            # With no kernel behind it, a live view is an error box. The picture beside it stays.
            output.get("data", {}).pop(LIVE_VIEW, None)
    nbformat.write(notebook, path)
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    use_this_environment()
    os.environ["TQDM_DISABLE"] = "1"  # a saved progress bar would stand at 0% for ever
    for lesson in map(Path, sys.argv[1:] or sorted(LESSONS.glob("*.ipynb"))):
        refresh(lesson)
