"""The page: everything that runs in the browser. None of it is a public interface."""

import gc


def start() -> None:
    """Start the page. index.html calls this as soon as Python is running."""
    gc.disable()  # Nearly all that start-up makes is kept, so looking for garbage would be in vain.
    # The imports are late, so that CPython can load the modules that need no browser.
    from burrow.web.browser.loading import packs

    packs.take_language()
    from burrow.web.shell.app import App

    try:
        App().start()
    finally:
        gc.enable()
