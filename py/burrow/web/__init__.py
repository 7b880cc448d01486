"""The page. All of it is private, and only this package knows the browser."""


def start() -> None:
    # Imported late, so that the parts of this package that need no browser load on CPython.
    from burrow.web.shell import Shell

    Shell().start()
