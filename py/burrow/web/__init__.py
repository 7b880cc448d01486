"""The page. All of it is private."""


def start() -> None:
    # Imported late, so that the parts of this package that need no browser load on CPython.
    from burrow.messages import use_language
    from burrow.web.browser.dom import document
    from burrow.web.shell.router import Router

    use_language(document.documentElement.lang)  # The start-up script has chosen it.
    Router().start()
