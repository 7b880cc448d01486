"""Importing many replays at once. They become saved games, dated by their files."""

from collections.abc import Sequence
from functools import partial

from burrow.messages import InputError, text
from burrow.mines.formats.reading import read
from burrow.mines.game import Game
from burrow.query import encode_query
from burrow.web.control.commands import Call, Command, Message, Say
from burrow.web.control.events import ChosenFile
from burrow.web.mines.attempt import saved_from_file
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import MINES_GAME
from burrow.web.saved.records import SavedGame
from burrow.web.saved.store import Store
from burrow.work import BackgroundProgress, Work


def importing(store: Store, files: Sequence[ChosenFile]) -> Work[Command]:
    """Read the files, and return the command that stores them. A bad one stops no other."""
    games: list[tuple[str, SavedGame]] = []
    refusals, now = [], int(store.now().timestamp())
    for done, file in enumerate(sorted(files, key=lambda file: file.modified)):
        try:
            game = _replay_in((yield from _waiting(done / len(files), file.reading())))
        except InputError as error:
            refusals.append(f"{file.name}: {error}")
        else:
            saved = saved_from_file(game)._replace(played=min(max(file.modified, 0), now))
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


def _keep(store: Store, games: list[tuple[str, SavedGame]], refusals: list[str]) -> Command:
    saved = SavedGames(store, MINES_GAME)
    before = sum(1 for _ in saved.listed('"own"'))
    for name, game in games:
        saved.merge(name, game)
    new = sum(1 for _ in saved.listed('"own"')) - before
    parts = [text("speed.imported", count=new)]
    if len(games) > new:
        parts.append(text("speed.known", count=len(games) - new))
    if refusals:
        parts.append(text("speed.refused", count=len(refusals), first=refusals[0]))
    return Say(Message(" ".join(parts), "bad" if refusals else "good"))
