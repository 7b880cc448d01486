"""Real Pyodide in real Chromium. Any console error or outside request fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from burrow.cli.site import built_site
from tests.browser.visitor import Visitor
from tools.chromium import launch
from tools.hosting import Host

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

UNUSED_FEATURES = [
    # Hidden pages that load with every new window.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Our list replaces Playwright's, so repeat what upsets tests or calls other hosts.
    "DestroyProfileOnBrowserClose",
    "PaintHolding",
    "AimEnabled",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "Translate",
]
FLAGS = [
    f"--disable-features={','.join(UNUSED_FEATURES)}",
    # A test's page is gone before optimising its WebAssembly pays, except for the hottest code.
    "--js-flags=--wasm-tiering-budget=2000000000",
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, *FLAGS)


def arrive(browser, device, service_workers="block"):
    options = {"locale": "en-US", "service_workers": service_workers} | device
    return Visitor(browser.new_context(**options), Host(built_site()))


def for_one_test(visitor):
    yield visitor
    visitor.context.close()
    visitor.host.stop()
    assert visitor.problems == []


def borrowed(visitor):
    yield visitor
    problems = visitor.forget_everything()
    assert problems == []


@pytest.fixture(scope="session")
def open_tabs(browser):
    """Python starts in half the time in a tab that has run it before, so most tests share one."""
    return {"desktop": arrive(browser, DESKTOP), "phone": arrive(browser, PHONE)}


@pytest.fixture
def desktop(open_tabs):
    yield from borrowed(open_tabs["desktop"])


@pytest.fixture
def phone(open_tabs):
    yield from borrowed(open_tabs["phone"])


@pytest.fixture
def newcomer(browser):
    """Has a browser and a server of its own, for tests that tamper with either."""
    yield from for_one_test(arrive(browser, DESKTOP))


@pytest.fixture
def phone_newcomer(browser):
    yield from for_one_test(arrive(browser, PHONE))


@pytest.fixture
def regular(browser):
    """Likewise, and keeps the site for offline use."""
    yield from for_one_test(arrive(browser, DESKTOP, service_workers="allow"))
