"""Every lesson runs in JupyterLite."""

import pytest
from playwright.sync_api import expect

from splitsix_widgets.course.syllabus import LESSONS
from tests.browser.lite import complaints, open_notebook, run_all
from tests.course.notebooks import cells_of

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.mark.parametrize("file", [lesson.file for lesson in LESSONS])
def test_a_lesson_runs_without_an_error(site, laptop, file):
    open_notebook(page := laptop.new_page(), site, file)
    cells = run_all(page)
    assert complaints(cells) == []
    assert [cell["ran"] for cell in cells] == list(range(1, len(cells_of(file, "code")) + 1))
    shown = [output.get("data", {}) for cell in cells for output in cell["outputs"]]
    widgets = sum(WIDGET in data and "text/html" in data for data in shown)  # not progress bars
    assert widgets >= sum("live" in cell.metadata.get("tags", ()) for cell in cells_of(file))
    expect(page.locator(".sx[data-serial]")).to_have_count(widgets)
    expect(page.locator(".sx-notice:not(:empty)")).to_have_count(0)
