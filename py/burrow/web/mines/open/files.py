"""Gives the commands that open and save fields, positions and replays."""

import contextlib

from burrow.dice import Dice
from burrow.messages import InputError, text
from burrow.mines.field import Field
from burrow.mines.formats.mbf import to_mbf
from burrow.mines.formats.mine import MineCountError, to_mine
from burrow.mines.formats.reading import read
from burrow.mines.formats.replays.rawvf import to_rawvf
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds, random_layout
from burrow.mines.settings import MinesSettings
from burrow.query import Query
from burrow.web.control.commands import All, Command, Download, Go, Message, Say, Share, WithHelp
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_MINE_COUNT, Asking, Mode, Waiting
from burrow.web.mines.attempt import game_at
from burrow.web.mines.commands import LoadGame, ShareGame
from burrow.work import finish

# The quick check of a mine count gives up after searching this many states.
_QUICK_CHECK_STATES = 5000


class _AskingMineCount(Asking):
    """Asks how many mines a typed position has, since its text does not say."""

    def __init__(self, behind: Mode, data: bytes) -> None:
        super().__init__(behind, ASK_MINE_COUNT, behind)
        self._data = data

    def submit(self, action: str, values: Query) -> Command | None:
        if action != "agree":
            return super().submit(action, values)
        count = values["mine_count"]
        position = read(self._data, count)
        assert isinstance(position, Position)
        # Refuse a count that no field fits now, while the question is still open to correct it.
        with contextlib.suppress(TooHardError):
            finish(find_odds(Knowledge(position), _QUICK_CHECK_STATES))
        return opening(self._data, self.behind, count)


def opening(data: bytes, behind: Mode, mines: str | None = None) -> Command:
    """Return the command that opens a file. The router itself opens a Tametsi puzzle.

    `mines` is the player's answer, if they were asked for the mine count.
    """
    try:
        content = read(data, mines)
    except MineCountError:
        return _AskingMineCount(behind, data)
    if isinstance(content, Field):
        return Go(MinesSettings.for_field(content).to_query())
    if isinstance(content, Game):
        return LoadGame(content, is_replay=True)
    # This raises InputError if such a field cannot be played.
    MinesSettings(content.width, content.height, content.mines)
    work = random_layout(content, Dice(0))
    return Waiting(behind, "busy.thinking", work, lambda laid: _loading(content, laid))


def saving(game: Game, kind: str, host: Host) -> Command:
    """Return the command that saves the game. Every format but a position shows the mines."""
    settings, puzzle = game.settings, game.settings.puzzle
    name = f"burrow-{settings.width}x{settings.height}"
    if puzzle:
        name = f"burrow-puzzle-{puzzle.number}" if puzzle.number else "burrow-puzzle"
        if kind == "link":
            return ShareGame()
    if kind == "position":
        before = game.after(len(game.moves) - (game.result == "lost"))
        return Download(f"{name}.mine", to_mine(before.position()))
    if game.field is None:
        raise InputError("error.not_dealt")
    output: Command
    if kind == "replay":
        output = Download(f"{name}.rawvf", to_rawvf(game))
    elif kind == "mbf":
        output = Download(f"{name}.mbf", to_mbf(game.field))
    elif kind == "puz":
        from burrow.mines.formats.tametsi import to_puz

        output = Download(f"{name}.puz", to_puz(game.field, game.start_cells, settings.title))
    elif kind == "hex":
        output = Share(to_mbf(game.field).hex(" "))
    else:
        output = Share(host.link_to("mines", MinesSettings.for_field(game.field).to_query()))
    return WithHelp(output, "ask.shows_mines")


def _loading(position: Position, mines: list[int]) -> Command:
    field = Field(position.width, position.height, mines)
    return All(LoadGame(game_at(field, position)), Say(Message(text("mines.laid_at_random"))))
