"""Playing through a tab."""

from burrow.maze import solve
from burrow.query import encode_query
from burrow.web.control.game_list import GameList
from burrow.web.maze.events import Key, Tap
from burrow.web.maze.play.steering import HEADINGS
from burrow.web.mines.commands import OnCell


def game_list(tab):
    return GameList(tab.store, tab.controller.view, encode_query(tab.controller.address))


def games(tab):
    """All the rows of Games."""
    listing = game_list(tab)
    while listing.rows()[1]:
        listing.show_more()
    return listing.rows()[0]


def click(tab, *cells):
    for cell in cells:
        tab.send(OnCell("open", cell, "click"))


def flag(tab, cell):
    tab.send(OnCell("flag", cell))


def begin(tab):
    start = tab.attempt.settings.start
    click(tab, 40 if start is None else start)


def covered(tab, mined):
    mines = tab.attempt.game.field.mines
    looks = enumerate(tab.screen.board.looks)
    return [cell for cell, look in looks if look == "covered" and (cell in mines) == mined]


def win(tab):
    if tab.attempt.is_undealt:
        begin(tab)
    while tab.screen.board.result == "playing":
        click(tab, covered(tab, mined=False)[0])


def lose(tab):
    if tab.attempt.is_undealt:
        begin(tab)
    click(tab, covered(tab, mined=True)[0])


def fly(tab, moves=None):
    """Along the shortest way from where the player is: so many moves, or all the way home."""
    maze = tab.attempt.maze.copy()
    maze.start = tab.attempt.walk.cell
    for cell in (solve(maze).route or [])[1:][:moves]:
        tab.send(Tap(maze.grid.centre(cell)))


def steer(tab, moves=None):
    """By keys, as the screen's hints lead. It works under any rules."""
    while tab.attempt.walk.result == "playing" and moves != 0:
        walk, moves = tab.attempt.walk, moves and moves - 1
        ahead = tab.attempt.way_on(tab.attempt.figures)[1]
        tab.send(Key(heading_to(walk, ahead)))


def heading_to(walk, ahead):
    for heading in sorted(set(HEADINGS.values()), key=all):
        near = walk.exit_towards(heading)
        if near is not None and walk.problem.follow(walk.state, near)[-1].cell == ahead:
            return heading
    raise AssertionError(f"no key leads from {walk.cell} to {ahead}")
