"""Saves a maze while it is edited or read from a file, without keeping each state on the way."""

from burrow.web.saved.games import SavedGames
from burrow.web.saved.records import SavedWalk


class OwnMazes:
    """Each stroke of an edit, and each new reading of a file, is saved in place of the one before.

    A maze that was saved before these changes began, or that has been walked, is not replaced.
    The exception is a player's own level, since trying it out is part of making it.
    """

    def __init__(self, games: SavedGames[SavedWalk]) -> None:
        self._games = games
        self._replaceable = ""  # The name of the saved game that the next change replaces.
        self._even_if_walked = False

    def begin_changes(self) -> None:
        self._replaceable, self._even_if_walked = "", False

    def go_on_from(self, name: str, *, even_if_walked: bool = False) -> None:
        """Let the next change replace this saved game, even if it was saved long ago."""
        self._replaceable, self._even_if_walked = name, even_if_walked

    def forget_change(self) -> None:
        """Remove what the last change saved, because something else now holds it."""
        if self._replaceable:
            self._games.forget(self._replaceable)
        self._replaceable = ""

    def save_change(self, name: str, walk: SavedWalk) -> None:
        games, earlier = self._games, self._replaceable
        if name == earlier:
            return
        is_new = games.load(name) is None and games.label(name, walk) == "own"
        if is_new:
            games.save(name, walk)
        earlier_walk = games.load(earlier) if earlier else None
        if earlier_walk and (not earlier_walk.moves or (self._even_if_walked and is_new)):
            games.forget(earlier)
        self._replaceable = name if is_new else ""
