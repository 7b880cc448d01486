"""A person at the site, with a mouse, keys and fingers."""

from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import expect


class Visitor:
    def __init__(self, context, host):
        self.context, self.host, self.problems = context, host, []
        context.set_default_timeout(30_000)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self.problems.append(str(error.error)))
        context.on("request", self._on_request)
        self.page = context.new_page()

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith((self.host.origin, "blob:", "data:")):
            self.problems.append(f"outside request: {request.url}")

    def forget_everything(self):
        """Be as before the first visit, and give the problems met since."""
        for tab in self.context.pages[1:]:
            tab.close()
        self.page.goto("about:blank")
        storage = {"origin": self.host.origin, "storageTypes": "all"}
        self.devtools.send("Storage.clearDataForOrigin", storage)
        problems, self.problems = self.problems, []
        return problems

    def visit(self, fragment=""):
        self.page.goto(self.host.url + fragment)
        self.wait_until_ready()
        return self.page

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")

    def wait_until_installed(self):
        self.page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")

    def keep_everything(self):
        self.wait_until_installed()
        self.press("Help", "Keep everything offline (12 MB)")
        expect(self.page.locator("#offline")).to_contain_text("Everything works offline")
        self.press("Close")

    def in_python(self, code):
        """Run code in the page's own interpreter, and give the value of its last line."""
        return self.page.evaluate(
            """async code => {
                const {whenDefined} = await import(site.urlOf("pyscript"));
                return (await whenDefined("py")).interpreter.runPython(code);
            }""",
            code,
        )

    def second_tab(self):
        tab = Visitor.__new__(Visitor)
        tab.context, tab.host, tab.page = self.context, self.host, self.context.new_page()
        return tab

    @property
    def status(self):
        return self.page.locator("#status")

    def follow(self, fragment):
        """Go to another address in the running page, and wait until it has been handled."""
        self.page.evaluate(
            """fragment => new Promise((done, fail) => {
                if (location.hash === fragment) fail(new Error(`${fragment} is already on show`));
                addEventListener("hashchange", done, {once: true});
                location.hash = fragment;
            })""",
            fragment,
        )
        self.wait_until_idle()

    def wait_until_idle(self):
        expect(self.page.locator("#busy")).to_be_hidden(timeout=120_000)

    @property
    def fragment(self):
        return self.page.evaluate("location.hash")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def says(self, words):
        expect(self.status).to_contain_text(words)

    def hand_over(self, how, content):
        """Drop bytes as a file, or paste text."""
        self.page.evaluate(
            """([how, content]) => {
                const transfer = new DataTransfer();
                if (how === "paste") transfer.setData("text/plain", content);
                else transfer.items.add(new File([new Uint8Array(content)], "<i>file"));
                const options = {bubbles: true, clipboardData: transfer, dataTransfer: transfer};
                const Kind = how === "paste" ? ClipboardEvent : DragEvent;
                document.body.dispatchEvent(new Kind(how, options));
            }""",
            [how, content if how == "paste" else list(content)],
        )

    def download(self, *buttons):
        with self.page.expect_download() as download:
            self.press(*buttons)
        return download.value.path().read_bytes()

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def touch(self, phase, *points):
        """`phase` is Start, Move or End; the points are where the fingers then are."""
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        event = {"type": f"touch{phase}", "touchPoints": fingers}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def stroke(self, *points):
        self.touch("Start", points[0])
        for point in points[1:]:
            self.touch("Move", point)
        self.touch("End")

    @contextmanager
    def time_standing_still(self):
        """A run plays by the clock, so it cannot end before a slow machine has looked at it."""
        self.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
        yield
        self.page.evaluate("delete performance.now")

    def frames(self, count=2):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
