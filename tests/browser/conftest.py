"""Real Pyodide in real Chromium. Any console error or outside request fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from burrow.cli.site import built_site
from tests.browser.visitor import Visitor
from tools.chromium import launch
from tools.hosting import Host

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host():
    host = Host(built_site())
    yield host
    host.stop()


@pytest.fixture
def visitor_with(browser, host):
    visitors = []

    def arrive(service_workers="block", **options):
        context = browser.new_context(service_workers=service_workers, **options)
        visitors.append(Visitor(context, host))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [problem for visitor in visitors for problem in visitor.problems] == []


@pytest.fixture
def desktop(visitor_with):
    return visitor_with(**DESKTOP)


@pytest.fixture
def regular(visitor_with):
    """Keeps the site for offline use. The others do not, which saves a second a test."""
    return visitor_with(service_workers="allow", **DESKTOP)


@pytest.fixture
def phone(visitor_with):
    return visitor_with(**PHONE)
