"""Convert between a book and the values of the book maker's form."""

from dataclasses import replace

from burrow.books.book import Book
from burrow.books.changes import Changes
from burrow.books.mix import ALL_KINDS, Mix
from burrow.paper.page_setup import SWITCHES
from burrow.paper.puzzle import GRADES
from burrow.query import Query


def to_form(book: Book) -> dict[str, str]:
    mix = book.contents
    kinds = (*mix.ramp.kinds, *mix.mine_kinds) if isinstance(mix, Mix) else ()
    ticks = {f"kind_{kind}": kind in kinds for kind in ALL_KINDS}
    ticks["own_stories"] = bool(book.values.get("stories"))
    return replace(book, changes=Changes()).values | {
        name: str(int(is_ticked)) for name, is_ticked in ticks.items()
    }


def parts_for(book: Book, has_own_stories: bool) -> set[str]:
    """Return the names of the form's fieldsets that apply to this book."""
    setup, mix = book.setup, book.contents
    applies = {"answers": setup.key, "copyright": setup.copyright, "qr": setup.qr}
    if isinstance(mix, Mix):
        ramp = mix.ramp
        is_shaped = bool(ramp.own.keys() & {"shape", "mask"})
        may_have_theme = bool(ramp.kinds) and not is_shaped
        applies |= {
            "grades": True,
            "mix": not ramp.own,
            "words": "words" in ramp.mix,
            "theme": may_have_theme,
            "own_stories": may_have_theme and has_own_stories,
            "unthemed": not ramp.stories,
            "pictures": bool(ramp.kinds) and not ramp.stories,
        }
    else:
        applies |= {"series": True, "pictures": True}
    return {name for name, is_shown in applies.items() if is_shown}


def from_form(book: Book, values: Query, own_stories: str) -> Book:
    """Return the book with the form's values. An unticked box has no value, nor has a hidden field.

    `own_stories` has all the stories that the player could use, packed.
    """
    query = (
        replace(book, changes=Changes()).to_query() | dict.fromkeys(SWITCHES, "0") | dict(values)
    )
    if "pictures" not in parts_for(book, bool(own_stories)):
        query["pictures"] = book.values["pictures"]
    if isinstance(book.contents, Mix):
        query |= _mix_settings(book.contents, values, own_stories)
    else:
        query["harder"] = values.get("harder", "0")
    wanted = Book.from_query(query)
    if (names := _names_in(wanted)) != _names_in(book):
        # Each name gets a maze. A book that had just one for each name goes on that way.
        follows = book.count == len(_names_in(book)) and _is_all_names(wanted)
        count = max(len(names), 1) if follows else max(wanted.count, len(names))
        wanted = Book.from_query(query | {"count": str(count)})
    return replace(wanted, changes=book.changes) if wanted.has_puzzles_of(book) else wanted


def _names_in(book: Book) -> tuple[str, ...]:
    return book.contents.ramp.names if isinstance(book.contents, Mix) else ()


def _is_all_names(book: Book) -> bool:
    return isinstance(book.contents, Mix) and book.contents.ramp.kinds == ["words"]


def _mix_settings(mix: Mix, values: Query, own_stories: str) -> dict[str, str]:
    query = {"stories": (mix.own_stories or own_stories) if values.get("own_stories") else ""}
    ticked = [kind for kind in ALL_KINDS if f"kind_{kind}" in values]
    if not mix.ramp.own:
        # While the ticks stay, so does the mix. Its order, and any hidden kind, decide the book.
        is_same = set(ticked) == {*mix.ramp.kinds, *mix.mine_kinds}
        query["mix"] = ",".join(mix.kinds if is_same else ticked)
    # The first grade may not be above the last, so the one that was changed moves the other.
    if GRADES.index(values["from"]) > GRADES.index(values["to"]):
        moved = "from" if values["from"] != mix.ramp.first else "to"
        query["from"] = query["to"] = values[moved]
    return query
