"""The fields of a worksheet, for the dialog of a maze and for the print view."""

from burrow.maze.printing.worksheet import LAYOUTS, PAPERS, WEIGHTS
from burrow.web import markup as m
from burrow.web.browser import window

_LETTER_COUNTRIES = ("-US", "-CA", "-MX")


def sheet_fields() -> str:
    return (
        m.entry("title", "text")
        + m.row(m.entry("count"), m.select("per_page", "per_page", LAYOUTS))
        + m.row(m.select("paper", "paper", PAPERS), m.select("weight", "weight", WEIGHTS))
        + "".join(map(m.switch, ("harder", "name_line", "key")))
    )


def usual_sheet() -> dict[str, str]:
    paper = "letter" if window.locale().endswith(_LETTER_COUNTRIES) else "a4"
    switches = {"name_line": "1", "key": "1"}
    return {"count": "8", "per_page": "4", "weight": "medium", "paper": paper} | switches
