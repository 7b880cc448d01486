"""The page. All of it is private."""


def start() -> None:
    # Imported late, so that the parts of this package that need no browser load on CPython.
    from burrow.web.browser.loading import packs

    packs.take_language()
    from burrow.web.shell.router import Router

    Router().start()
