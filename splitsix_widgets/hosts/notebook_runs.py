"""Running a lesson, so that it can be saved to read well without a kernel."""

import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from ..course.own.place import Slip
from ..course.own.script import explained
from .environment import use_this_environment

LIVE_VIEW = "application/vnd.jupyter.widget-view+json"
CELL_SECONDS = 120


def refresh(file: Path, content: bytes) -> list[Slip]:
    """Run the notebook that `content` holds. If no cell fails, save it as `file`."""
    use_this_environment()
    notebook, started = nbformat.reads(content.decode(), as_version=4), [0]
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        allow_errors=True,
        record_timing=False,
        coalesce_streams=True,
        store_widget_state=False,
        resources={"metadata": {"path": str(file.parent)}},
        on_cell_start=lambda cell_index, **_: started.append(cell_index + 1),
    )
    client.km = client.create_kernel_manager()
    client.km.transport_encryption = "auto"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # Nobody's answers get into the outputs, and no progress bar stands at 0% for ever.
        private = {"SPLITSIX_DATABASE": str(Path(scratch, "empty.db")), "TQDM_DISABLE": "1"}
        try:
            client.execute(env=os.environ | private | {"PYDEVD_DISABLE_FILE_VALIDATION": "1"})
        except CellTimeoutError:
            words = f"This was still running after {CELL_SECONDS} seconds."
            return [Slip(file, f"cell {started[-1]}", words)]
        except DeadKernelError:
            return [Slip(file, f"cell {started[-1]}", "Python ended while it was running this.")]
    if not (slips := list(_failures(file, notebook))):
        _save(file, notebook)
    return slips


def _failures(file: Path, notebook: Any) -> Iterator[Slip]:
    for number, cell in enumerate(notebook.cells, 1):
        errors = (one for one in cell.get("outputs", ()) if one.output_type == "error")
        for error in errors if "raises-exception" not in cell.metadata.get("tags", ()) else ():
            traceback = re.sub(r"\x1b\[[\d;]*m", "", "\n".join(error.traceback))
            found = re.search(r"In\s?\[\d+\], line (\d+)", traceback)
            place = f"cell {number}, line {found[1]}" if found else f"cell {number}"
            yield Slip(file, place, explained(error.ename, error.evalue))


def _save(file: Path, notebook: Any) -> None:
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        if cell.cell_type == "code" and "interact(" in cell.source:
            cell.outputs = []  # its sliders have no picture
        for output in cell.get("outputs", []):
            # With no kernel behind it, a live view is an error box. The picture beside it stays.
            output.get("data", {}).pop(LIVE_VIEW, None)
    # By way of a second file, so that a full disk can't cut the only copy short.
    nbformat.write(notebook, new := file.with_name(f".{file.name}.new"))
    new.replace(file)
