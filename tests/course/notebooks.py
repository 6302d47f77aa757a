import nbformat

from splitsix_widgets.bundled import bundled


def cells_of(file, kind=None):
    notebook = nbformat.read(bundled("lessons") / file, as_version=4)
    return [cell for cell in notebook.cells if kind in (None, cell.cell_type)]


def prose_of(file):
    return "\n\n".join(cell.source for cell in cells_of(file, "markdown"))
