"""Convert between a book and the values of the book maker's form."""

from burrow.maze.making.grades import GRADES
from burrow.maze.printing.book import Book
from burrow.maze.printing.page_setup import SWITCHES
from burrow.maze.printing.ramp import KINDS, Ramp
from burrow.query import Query


def to_form(book: Book) -> dict[str, str]:
    mix = book.mazes.mix if isinstance(book.mazes, Ramp) else ()
    return book.values | {f"kind_{kind}": str(int(kind in mix)) for kind in KINDS}


def from_form(book: Book, values: Query) -> dict[str, str]:
    """Return the address of the book with the form's values. An unticked box has no value."""
    query = book.to_query() | dict.fromkeys(SWITCHES, "0") | dict(values)
    if not isinstance(book.mazes, Ramp):
        return query | {"harder": values.get("harder", "0")}
    if not book.mazes.own:
        query["mix"] = ",".join(kind for kind in KINDS if f"kind_{kind}" in values)
    grades = list(GRADES)
    # The first grade may not be above the last, so the one that was changed moves the other.
    if grades.index(values["from"]) > grades.index(values["to"]):
        moved = "from" if values["from"] != book.mazes.first else "to"
        query["from"] = query["to"] = values[moved]
    return query
