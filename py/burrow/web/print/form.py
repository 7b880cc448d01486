"""A book as the values of its form, and back."""

from burrow.maze.making.grades import GRADES
from burrow.maze.printing.book import Book
from burrow.maze.printing.ramp import KINDS, Ramp
from burrow.maze.printing.sheet import SWITCHES
from burrow.query import Query


def to_form(book: Book) -> dict[str, str]:
    mix = book.mazes.mix if isinstance(book.mazes, Ramp) else ()
    return book.values | {f"kind_{kind}": str(int(kind in mix)) for kind in KINDS}


def from_form(book: Book, values: Query) -> dict[str, str]:
    """The address of the book after these changes. A form leaves out boxes that are not ticked."""
    query = book.to_query() | dict.fromkeys(SWITCHES, "0") | dict(values)
    if not isinstance(book.mazes, Ramp):
        return query | {"harder": values.get("harder", "0")}
    if not book.mazes.own:
        query["mix"] = ",".join(kind for kind in KINDS if f"kind_{kind}" in values)
    grades = list(GRADES)
    if grades.index(values["from"]) > grades.index(values["to"]):  # One pushes the other along.
        moved = "from" if values["from"] != book.mazes.first else "to"
        query["from"] = query["to"] = values[moved]
    return query
