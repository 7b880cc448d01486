"""The page. All of it is private, and only this package knows the browser."""


def start() -> None:
    # Imported late, so that the parts of this package that need no browser load on CPython.
    from burrow.messages import use_language
    from burrow.web.dom import document
    from burrow.web.shell import Shell

    use_language(document.documentElement.lang)  # The start-up script has chosen it.
    Shell().start()
