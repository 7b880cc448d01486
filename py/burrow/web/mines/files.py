"""Opening and saving fields, positions and replays."""

from burrow.dice import Dice
from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.formats.mbf import to_mbf
from burrow.mines.formats.mine import to_mine
from burrow.mines.formats.rawvf import to_rawvf
from burrow.mines.formats.reading import read
from burrow.mines.game import Game, Move
from burrow.mines.position import Position
from burrow.mines.reasoning.odds import random_layout
from burrow.mines.settings import MinesSettings
from burrow.web.control.commands import Command, Download, Go, Share, WithHelp
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode, Waiting
from burrow.web.mines.commands import Load


def opening(data: bytes, behind: Mode) -> Command:
    content = read(data)
    if isinstance(content, Field):
        return Go(MinesSettings.for_field(content).to_query())
    if isinstance(content, Game):
        return Load(content, is_replay=True)
    MinesSettings(content.width, content.height, content.mines)  # Refuses what cannot be played.
    work = random_layout(content, Dice(0))
    return Waiting(behind, "busy.thinking", work, lambda mines: Load(_game_at(content, mines)))


def saving(game: Game, kind: str, host: Host) -> Command:
    name = f"burrow-{game.settings.width}x{game.settings.height}"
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
    elif kind == "hex":
        output = Share(to_mbf(game.field).hex(" "))
    else:
        output = Share(host.link_to("mines", MinesSettings.for_field(game.field).to_query()))
    return WithHelp(output, "ask.shows_mines")


def _game_at(position: Position, mines: list[int]) -> Game:
    field = Field(position.width, position.height, mines)
    game = Game(MinesSettings.for_field(field, frozenset(position.numbers)))
    for cell in sorted(position.flags):
        game.play(Move("flag", cell))
    return game
