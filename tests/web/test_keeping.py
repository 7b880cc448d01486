"""What a player made stays until they delete it."""

from datetime import timedelta

import pytest

from burrow.maze import MazeSettings, generate
from burrow.maze.formats.writers.native import to_json
from burrow.web.control.game_list import GameList
from burrow.web.editor.events import Typed
from burrow.web.maze.events import Drop, Tap
from burrow.web.saved.games import BRIEF_KEPT
from tests.web.moves import begin, click, covered, fly, game_list, games, lose, win
from tests.web.tab import Tab

FIELD = "#/mines?size=16x16&mines=40&seed={}"
MAZE = "#/maze?algorithm=backtracker&size=7x6&seed={}"
MANY = BRIEF_KEPT + 5


def edit(tab):
    tab.press("edit")
    tab.send(Tap((3, 2.5)))
    tab.send(Drop())


def open_large_maze(tab, seed):
    tab.paste(to_json(generate(MazeSettings(150, 150, seed))))
    assert "file=" in tab.link


def test_only_games_left_within_a_few_moves_are_ever_pruned():
    tab = Tab(FIELD.format(0))
    begin(tab)
    for _ in range(4):
        click(tab, covered(tab, mined=False)[0])
    looks = tab.screen.board.looks
    for seed in range(1, 1 + 2 * MANY):
        tab.visit(FIELD.format(seed))
        (lose if seed % 2 else begin)(tab)
    tab.press("new_game")
    assert "kept" not in tab.status  # The game just left may yet be pruned.
    assert len(games(tab)) == 1 + MANY + BRIEF_KEPT
    assert Tab(FIELD.format(0), tab.storage).screen.board.looks == looks


def test_an_edited_maze_outlasts_any_number_of_others_and_a_closed_tab():
    tab = Tab(MAZE.format(0))
    edit(tab)
    edited, tab = tab.link, Tab("#/maze", tab.storage)
    for seed in range(1, MANY):
        tab.visit(MAZE.format(seed))
        fly(tab, 1)
    assert [f"#/make?{row.name}" for row in games(tab) if "Edited" in row.title] == [edited]


def test_every_large_file_is_kept_until_its_last_game_is_deleted():
    tab, links = Tab(MAZE.format(0)), []
    for seed in range(4):
        open_large_maze(tab, seed)
        links.append(tab.link)
    tab.visit(links[0])
    edit(tab)
    passages, tab = tab.attempt.maze.passages, Tab(tab.link, tab.storage)
    assert (tab.attempt.maze.passages, len(games(tab))) == (passages, 5)
    listing, files = game_list(tab), []
    for row in games(tab):
        listing.load(row.name, lambda _: None)
        listing.delete(row.name)
        files.append(sum("maze:file:" in key for key in tab.storage.entries))
    assert (files[0], files[-1]) == (4, 0)  # The edited maze shares its file with the first.
    listing.undo(links[1].partition("?")[2])
    assert Tab(links[1], tab.storage).attempt.maze.grid.size == 150 * 150


def test_a_typed_answer_outlasts_any_number_of_dropped_files():
    tab, typed = Tab("#/code?exercise=shortest"), "def solve(maze):\n    return 'my own answer'\n"
    tab.send(Typed(typed))
    for number in range(MANY):
        tab.paste(f"def solve(maze):\n    return {number}\n")
    tab.reload()
    assert tab.playground.program.drafts.versions("starter.shortest")[-1].code == typed


def test_with_storage_full_a_draft_is_not_replaced_without_its_earlier_version():
    tab, typed = Tab("#/code?exercise=shortest"), "def solve(maze):\n    return 'my own answer'\n"
    tab.send(Typed(typed))
    tab.storage.is_full = True
    tab.paste("def f(): pass")
    assert (tab.store.trouble, Tab(tab.link, tab.storage).playground.program.code) == (
        "full",
        typed,
    )


def test_a_game_can_be_deleted_while_storage_is_full():
    tab = Tab(FIELD.format(1))
    lose(tab)
    tab.visit(FIELD.format(2))
    tab.storage.is_full = True
    lose(tab)
    game_list(tab).delete(games(tab)[-1].name)
    assert not [key for key in tab.storage.entries if ":game:" in key]
    tab.storage.is_full = False
    tab.press("new_game")
    assert [row.name for row in games(Tab("#/mines", tab.storage))] == [
        "size=16x16&mines=40&seed=2&start=8,2"
    ]


def test_games_has_dates_true_move_counts_and_a_filter():
    tab = Tab("#/maze?level=12")
    tab.send(Tap(tab.attempt.maze.grid.centre(tab.attempt.walk.ways[0])))
    tab.press("undo")
    tab.send(Tap(tab.attempt.maze.grid.centre(tab.attempt.walk.ways[0])))
    shown_moves = tab.screen.counts.moves.split()[0]
    tab.day += timedelta(365)
    tab.visit(MAZE.format(1))
    fly(tab)
    listing = game_list(tab)
    won, begun = listing.rows()[0]
    assert (won.detail.startswith("Mar 1, 12:00 · Won"), won.is_on_show) == (True, True)
    assert begun.detail.startswith(f"Mar 2, 2027, 12:00 · Unfinished · {shown_moves} move")
    for name, rows in (("won", [won]), ("playing", [begun]), ("lost", []), ("own", [])):
        listing.choose_filter(name)
        assert listing.rows() == (rows, False)


@pytest.mark.parametrize("finish", [win, lose])
def test_delete_can_be_undone_and_restart_keeps_the_finished_game(finish):
    tab = Tab(FIELD.format(1))
    finish(tab)
    looks, link = tab.screen.board.looks, tab.link
    tab.press("restart", "agree", "new_game")
    tab.reload()
    listing, (row,) = game_list(tab), games(tab)
    listing.load(row.name, lambda _: None)
    listing.delete(row.name)
    assert (games(tab), listing.rows()[0]) == ([], [row._replace(is_deleted=True)])
    listing.undo(row.name)
    assert games(tab) == [row]
    listing.bring_back(row.name)
    assert Tab(link, tab.storage).screen.board.looks == looks


def test_saved_lists_levels_games_code_and_the_last_book_once_each():
    tab = Tab("#/saved")
    assert "Nothing yet" in tab.screen
    tab.visit("#/mines?size=9x9&mines=10&seed=1")
    click(tab, 40)
    tab.visit("#/make?copy=puzzle-1")
    tab.submit("name_level", level_name="<Mine>")
    tab.visit("#/print?count=1")
    tab.visit("#/saved")
    assert [
        tab.screen.count(words) for words in ("&lt;Mine&gt;", "10 mines", "Last book shown")
    ] == [1, 1, 1]
    assert "Your code" not in tab.screen


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("kind", ["field", "edited maze", "large file"])
def test_the_game_last_shown_can_be_deleted_from_saved_and_stays_deleted(kind, reloads):
    tab = Tab(FIELD.format(1) if kind == "field" else MAZE.format(1))
    {"field": lose, "edited maze": edit, "large file": lambda t: open_large_maze(t, 1)}[kind](tab)
    link, view = tab.link, tab.controller.view
    tab.visit("#/saved")
    listing = GameList(tab.store, view, "")
    (row,) = listing.rows()[0]
    listing.load(row.name, lambda _: None)
    listing.delete(row.name)
    if reloads:
        tab.reload()
    tab.visit(f"#/{view}")
    assert (tab.link != link, games(tab), tab.attempt.has_begun) == (True, [], False)
