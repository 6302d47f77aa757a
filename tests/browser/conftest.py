import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosts import GET_CHROMIUM, find_chromium, running

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not (program := find_chromium(playwright)):
            pytest.skip(GET_CHROMIUM)
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="package")
def dashboard(browser):
    with running("serve", "--max-visitors", "200") as host:
        yield host


@pytest.fixture
def new_page(browser):
    """Opens pages in fresh profiles. A script error on any of them fails the test."""
    pages, errors = [], []

    def open_page(**options):
        page = browser.new_page(**{"viewport": {"width": 1280, "height": 800}} | options)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        if not page.is_closed():
            page.goto("about:blank")
        page.context.close()
    assert errors == []


@pytest.fixture
def visit(dashboard, new_page):
    def open_dashboard(address="", **options):
        page = new_page(**options)
        page.goto(dashboard.url + address)
        return page

    return open_dashboard
