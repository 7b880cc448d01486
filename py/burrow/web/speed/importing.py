"""Importing many replays at once. They become saved games."""

from collections.abc import Sequence
from functools import partial

from burrow.messages import InputError, listed, text
from burrow.mines.formats.reading import read
from burrow.mines.game import Game
from burrow.query import encode_query
from burrow.web.chosen_file import ChosenFile
from burrow.web.control.commands import Call, Command, Message, Say, Tone
from burrow.web.mines.attempt import saved_from_file
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import MINES_GAME
from burrow.web.saved.records import SavedGame
from burrow.web.saved.store import Store
from burrow.work import BackgroundProgress, Work

_MOST_NAMES = 4
_FIRST_YEAR = 631_152_000  # This is 1990, before which no replay can have been made.


def importing(store: Store, files: Sequence[ChosenFile]) -> Work[Command]:
    """Read the files, and return the command that stores them. A bad one stops no other."""
    games: list[tuple[str, SavedGame]] = []
    refusals, now = [], int(store.now().timestamp())
    for done, file in enumerate(sorted(files, key=lambda file: file.modified)):
        try:
            game = _replay_in((yield from _waiting(done / len(files), file.reading())))
        except InputError as error:
            refusals.append((file.name, str(error)))
        else:
            when = game.recorded if _FIRST_YEAR < game.recorded <= now else file.modified
            saved = saved_from_file(game)._replace(
                played=when if _FIRST_YEAR < when <= now else now
            )
            games.append((encode_query(game.settings.to_query()), saved))
    keys = {key for name, _ in games for key in SavedGames(store, MINES_GAME).keys_for(name)}
    yield from store.loading(keys)
    return Call(partial(_keep, store, games, refusals))


def _waiting(share: float, reading: Work[bytes]) -> Work[bytes]:
    """Wait for one file, and meanwhile show the progress of them all."""
    while True:
        try:
            next(reading)
        except StopIteration as end:
            return bytes(end.value)
        yield BackgroundProgress(share)


def _replay_in(data: bytes) -> Game:
    # Any mine count lets a position be read, so that it is refused for what it is.
    game = read(data, mines="0")
    if not (isinstance(game, Game) and game.moves):
        raise InputError("error.not_a_replay")
    return game


def _keep(
    store: Store, games: list[tuple[str, SavedGame]], refusals: list[tuple[str, str]]
) -> Command:
    saved = SavedGames(store, MINES_GAME)
    before = sum(1 for _ in saved.listed('"own"'))
    for name, game in games:
        saved.merge(name, game)
    new = sum(1 for _ in saved.listed('"own"')) - before
    parts = [text("speed.imported", count=new)]
    if len(games) > new:
        parts.append(text("speed.known", count=len(games) - new))
    if refusals:
        names = listed(name for name, _ in refusals[:_MOST_NAMES]) + "…" * bool(
            refusals[_MOST_NAMES:]
        )
        parts.append(text("speed.refused", count=len(refusals), names=names, reason=refusals[0][1]))
    tone: Tone = "bad" if not games else "note" if refusals else "good"
    return Say(Message(" ".join(parts), tone))
