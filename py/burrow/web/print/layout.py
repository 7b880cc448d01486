"""The book maker's markup."""

from burrow.books.book import PRESETS
from burrow.books.mix import ALL_KINDS
from burrow.maze.books.ramp import KINDS, THEMED_KINDS
from burrow.maze.books.themes import THEMES
from burrow.paper.files import PICTURE_FORMATS
from burrow.paper.page_setup import KEY_LAYOUTS, LAYOUTS, ORIENTATIONS, PAPERS, WEIGHTS
from burrow.paper.puzzle import GRADES
from burrow.web import markup as m


def markup() -> str:
    label = m.words("name.preview")
    pages = f'<div id="preview" role="img" tabindex="0" aria-label="{label}"></div>'
    send = (
        f'<button class="{style}" form="book" value="{action}">'
        f"{m.icon(symbol)}{m.words(f'action.{action}')}</button>"
        for action, symbol, style in (("print", "print", ""), ("pdf", "download", "primary"))
    )
    # Enter in a field presses a form's first button, which should only show the pages.
    enter = '<button form="book" value="change" hidden></button>'
    body = m.row(pages, m.row(_form(), style="sheet"), style="menu book-maker")
    tools = m.row(m.button("shuffle", "new"), *send, style="tools")
    change = m.dialog(
        "change-puzzle",
        m.form(
            "replacing",
            m.row(m.entry("puzzle_number"), m.submit("replace_puzzle"), style="row ends"),
        ),
        m.form(
            "moving", m.row(m.entry("new_number"), m.submit("move_puzzle", ""), style="row ends")
        ),
    )
    return m.row(enter, body, tools, change, style="view")


def _part(name: str, *fields: str, legend: str = "") -> str:
    """Return a fieldset. It is disabled while it does not apply, so its values are not sent."""
    heading = f"<legend>{m.words(legend)}</legend>" if legend else ""
    return f'<fieldset data-part="{name}">{heading}{"".join(fields)}</fieldset>'


def _kind(kind: str) -> str:
    switch = m.switch(f"kind_{kind}", f"kind.{kind}")
    return (
        _part("unthemed", switch)
        if kind in KINDS and kind not in (*THEMED_KINDS, "words")
        else switch
    )


def _form() -> str:
    return m.form(
        "book",
        m.row(*map(m.button, PRESETS), style="presets"),
        _part("words", m.entry("words", "text", "print.words_example")),
        m.entry("title", "text"),
        _part(
            "theme",
            m.row(m.select("theme", "theme", THEMES), m.button("stories"), style="row ends"),
        ),
        _part("own_stories", m.switch("own_stories")),
        m.row(m.entry("count"), m.select("per_page", "per_page", LAYOUTS)),
        _part("grades", m.row(m.select("from", "grade", GRADES), m.select("to", "grade", GRADES))),
        _part("series", m.note("print.like"), m.switch("harder")),
        _part("mix", m.row(*map(_kind, ALL_KINDS), style="columns"), legend="name.mix"),
        m.row(
            m.select("paper", "paper", PAPERS), m.select("orientation", "orientation", ORIENTATIONS)
        ),
        m.details(
            "section.book_parts",
            m.entry("author", "text"),
            *map(m.switch, ("title_page", "copyright")),
            _part("copyright", m.entry("year")),
            m.switch("belongs"),
            _part("grades", m.switch("dividers")),
            *map(m.switch, ("blank_backs", "gutter", "key")),
            _part("answers", m.select("key_per_page", "per_page", KEY_LAYOUTS)),
        ),
        m.details(
            "section.page_setup",
            m.switch("colour"),
            _part("pictures", m.switch("pictures")),
            *map(m.switch, ("name_line", "qr")),
            _part("qr", m.entry("site", "url", "print.this_site")),
            m.select("weight", "weight", WEIGHTS),
        ),
        m.details(
            "section.single_puzzles",
            m.row(m.button("change_puzzle")),
            m.note("print.files"),
            m.row(*(m.submit(kind, "") for kind in PICTURE_FORMATS)),
        ),
    )
