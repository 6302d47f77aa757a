"""Where a lesson's notebook can be opened in the browser, on a host that offers that."""

import os

NOTEBOOKS = "SPLITSIX_NOTEBOOKS"  # set by the host to the address of its JupyterLite
FIRST_PAGE = "00-start-here.ipynb"


def notebook_link(file: str = FIRST_PAGE) -> str:
    """Empty where there is no JupyterLite."""
    return f"{site}lab/index.html?path={file}" if (site := os.getenv(NOTEBOOKS)) else ""
