"""What can be taken away in every mode: a file, a link or a printed page.

The writers are imported on first use, which keeps them out of start-up.
"""

from functools import partial

from burrow.dice import fresh_seed
from burrow.query import Query
from burrow.web.control.commands import Command, Visit
from burrow.web.control.mode import Waiting
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.mode import Actions, MazeMode

_SMALL_BOOK = {"count": "8", "per_page": "2", "key": "0", "name_line": "0"}


class SaveActions(Actions):
    def submit(self, mode: MazeMode, action: str, values: Query) -> Command | None:
        if (attempt := mode.attempt) is None:
            return None
        match action:
            case "share" if mode.scoring.daily:
                return mode.scoring.daily.share()
            case "download" | "share":
                from burrow.web.maze.save import saving

                return saving.command_for(action, values, mode, mode.host, attempt)
            case "print_as_it_is" if mode.host.has_packs(["paper"]):
                from burrow.web.maze.save import printing

                return printing.as_it_is(mode.host, attempt, mode.puzzle.title)
            case "print" | "pdf":
                printing_it = partial(_printing, action, values, mode, attempt)
                return Waiting(
                    mode, "busy.downloading", mode.host.fetching_packs(["paper"]), printing_it
                )
            case "more_like_this" if attempt.built.settings:
                similar = attempt.built.settings.to_query() | {"seed": str(fresh_seed())}
                return Visit("print", {**_SMALL_BOOK, **values, **similar})
        return None


def _printing(action: str, values: Query, mode: MazeMode, attempt: Attempt, _: None) -> Command:
    from burrow.web.maze.save import printing

    return printing.command_for(action, values, mode, mode.host, attempt)
