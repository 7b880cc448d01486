"""Opening and saving fields, positions and replays."""

from typing import TYPE_CHECKING

from burrow.dice import Dice
from burrow.messages import InputError, text
from burrow.mines.field import Field
from burrow.mines.formats.mbf import to_mbf
from burrow.mines.formats.mine import to_mine
from burrow.mines.formats.rawvf import to_rawvf
from burrow.mines.formats.reading import read
from burrow.mines.game import Game, Move
from burrow.mines.position import Position
from burrow.mines.reasoning.odds import random_layout
from burrow.mines.settings import MinesSettings
from burrow.web import address
from burrow.web.dom import window
from burrow.web.files import download

if TYPE_CHECKING:
    from burrow.web.mines.view import MinesView


def receive(view: "MinesView", data: bytes) -> None:
    content = read(data)
    if isinstance(content, Field):
        view.take_over(Game(MinesSettings.for_field(content)))
    elif isinstance(content, Game):
        view.take_over(content)
        view.reviewer.begin()
    else:
        MinesSettings(
            content.width, content.height, content.mines
        )  # Refuses what cannot be played.
        work = random_layout(content, Dice(0))
        view.shell.run(text("busy.thinking"), work, lambda mines: _play_on(view, content, mines))


def _play_on(view: "MinesView", position: Position, mines: list[int]) -> None:
    field = Field(position.width, position.height, mines)
    game = Game(MinesSettings.for_field(field, frozenset(position.numbers)))
    for cell in sorted(position.flags):
        game.play(Move("flag", cell))
    view.take_over(game)


def save(view: "MinesView", kind: str) -> None:
    game = view.game
    name = f"burrow-{game.settings.width}x{game.settings.height}"
    if kind == "position":
        before = game.after(len(game.moves) - (game.result == "lost"))
        download(f"{name}.mine", to_mine(before.position()))
        return
    if game.field is None:
        raise InputError("error.not_dealt")
    if kind == "replay":
        download(f"{name}.rawvf", to_rawvf(game))
    elif kind == "mbf":
        download(f"{name}.mbf", to_mbf(game.field))
    else:
        fragment = address.encode(view.name, MinesSettings.for_field(game.field).to_query())
        link = window.location.href.partition("#")[0] + fragment
        view.offer_text(link if kind == "link" else to_mbf(game.field).hex(" "))
    if not view.is_over():
        view.take_help()  # The file shows where the mines are.
        view.announce()
