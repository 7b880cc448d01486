"""Code from a link can reach nothing. tests/other_browsers.py tries the same programs."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import prying
from tools.hosting import Host


def run(visitor, code, words):
    visitor.follow(prying.link_to(code))
    visitor.says("This code came in a link")
    visitor.press("Run")
    visitor.says(words)
    return visitor.page.locator("#output").text_content()


@pytest.mark.parametrize("is_online", [True, False])
def test_linked_code_reaches_no_storage_no_server_and_not_the_page(regular, tmp_path, is_online):
    page, elsewhere = regular.visit("#/code"), Host(tmp_path)
    regular.wait_until_installed()
    if not is_online:
        regular.host.stop()
        regular.devtools.send("Network.clearBrowserCache")
    prying.try_to_reach_out(partial(run, regular), regular.host, elsewhere)
    elsewhere.stop()
    for name in prying.FORGERIES if is_online else ["pickle"]:
        prying.try_to_forge(partial(run, regular), name)
    assert page.evaluate("'planted' in window") is False
    expect(page.locator("iframe")).to_have_count(0)  # A forger's sandbox is closed.
    regular.problems[:] = [problem for problem in regular.problems if "planted" not in problem]
