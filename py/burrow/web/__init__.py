"""The page: everything that runs in the browser. None of it is a public interface."""


def start() -> None:
    """Start the page. index.html calls this as soon as Python is running."""
    # The imports are late, so that CPython can load the modules that need no browser.
    from burrow.web.browser.loading import packs

    packs.take_language()
    from burrow.web.shell.app import App

    App().start()
