"""Puzzles, other boards, the strict rule and the tools for thinking, as a player meets them."""

import pytest

from burrow import InputError
from burrow.mines import Field, MinesSettings
from burrow.mines.bits import cells_in
from burrow.mines.puzzles.solving import solve
from burrow.query import encode_link
from burrow.web.mines.commands import OnCell, OnCount
from burrow.web.mines.review.statistics import game_statistics, group_statistics
from burrow.work import finish
from tests.mines.oracles import certain_cells, clues_of
from tests.mines.test_tametsi import SMALL
from tests.web.moves import begin, click, covered, flag, games, win
from tests.web.tab import Tab

LINES = "#/mines?puzzle=25"


def clear(tab):
    game = tab.attempt.game
    for cell, is_mine, _ in finish(solve(game.field, game.position().opened)).moves:
        if tab.screen.board.looks[cell] != "flag" and not tab.attempt.is_over:
            tab.send(OnCell("flag" if is_mine else "open", cell))


def unproven(tab, mined):
    sure = certain_cells(clues_of(tab.attempt.game.position()).values())
    return [cell for cell in covered(tab, mined) if cell not in sure]


def marked(tab, kind):
    return {cell for cell, mark in tab.screen.notes.marks.items() if mark.kind == kind}


def link_to(field, opened):
    return encode_link("mines", MinesSettings.for_field(field, frozenset(opened)).to_query())


def test_an_unproven_move_is_a_slip_that_tells_nothing_and_is_kept():
    tab = Tab(LINES)
    looks, safe, mine = tab.screen.board.looks, unproven(tab, False)[0], unproven(tab, True)[0]
    click(tab, safe, safe)
    lucky = tab.status
    assert (tab.attempt.slips, tab.screen.stars) == (1, 2)
    click(tab, mine)
    assert tab.status == lucky.replace("1", "2")
    flag(tab, mine)
    flag(tab, safe)
    tab.reload()
    assert (tab.screen.board.looks, tab.attempt.slips, tab.screen.stars) == (looks, 4, 1)


def test_stars_go_by_slips_and_hints_and_the_best_are_kept():
    tab = Tab(LINES)
    tab.press("hint", "hint", "end_proof", "hint")
    clear(tab)
    assert tab.screen.frame.card[1:] == ("Slips: 0. Hints: 1.", 2)
    for slips, stars in ((0, 3), (4, 1)):
        tab.press("restart", "agree")
        click(tab, *unproven(tab, False)[:slips])
        clear(tab)
        assert tab.screen.frame.card.stars == stars
    tab.press("next_puzzle")
    assert tab.link == "#/mines?puzzle=26"
    tab.visit("#/puzzles")
    assert 'aria-label="Puzzle 25: 3 stars"' in tab.screen
    assert 'class="current" href="#/mines?puzzle=26"' in tab.screen
    tab.visit("#/mines")
    assert (tab.screen.stars, tab.controller.results.groups()) == (None, [])


def test_hints_alone_solve_a_puzzle_and_its_review_finds_every_move_proven():
    tab = Tab("#/mines?puzzle=38")
    while not tab.attempt.is_over:
        tab.press("hint", "hint")
        while tab.screen.frame.buttons["step_on"].is_enabled:
            tab.press("step_on")
        safe, mines = marked(tab, "safe"), marked(tab, "mine") - tab.attempt.game.position().flags
        assert safe | mines
        for cell in safe | mines:
            tab.send(OnCell("flag" if cell in mines else "open", cell))
    assert (tab.attempt.slips, tab.screen.board.result) == (0, "won")
    tab.press("review")
    assert "Forced guesses: 0. Needless: 0. Mistakes: 0." in tab.status


def test_what_a_hint_has_proven_stays_marked_until_it_is_played():
    tab = Tab(LINES)
    tab.press("hint", "hint")
    (first, second), (mine,) = marked(tab, "safe"), marked(tab, "mine")
    click(tab, first)
    assert (marked(tab, "safe"), marked(tab, "mine")) == ({second}, {mine})
    click(tab, second)
    flag(tab, mine)
    assert tab.screen.notes.marks == {}


def test_a_count_shows_what_a_proof_argues_from_and_opens_its_cells_at_zero():
    tab = Tab("#/mines?puzzle=21")
    board, drops = tab.screen.board.board, 0
    while not tab.attempt.is_over:
        before = tab.screen.board.counts
        tab.press("hint", "hint")
        assert tab.screen.board.counts == before
        while tab.screen.frame.buttons["step_on"].is_enabled:
            tab.press("step_on")
        for cell in marked(tab, "mine") - tab.attempt.game.position().flags:
            flag(tab, cell)
        click(tab, *marked(tab, "safe"))
        for index, region in enumerate(board.regions):
            is_full, looks = tab.screen.board.counts[index] == 0, tab.screen.board.looks
            tab.send(OnCount(index))
            left = [cell for cell in region.cells if tab.screen.board.looks[cell] == "covered"]
            assert not left if is_full else tab.screen.board.looks == looks
            drops += tab.screen.board.looks != looks
    assert (tab.attempt.slips, tab.screen.board.result, drops > 0) == (0, "won", True)


def test_an_order_is_made_once_and_can_be_called_off():
    tab = Tab("#/puzzles")
    tab.visit("#/mines?chapter=colours&logic=hard&seed=7")
    link, looks = tab.link, tab.screen.board.looks
    assert (tab.screen.frame.title, len(tab.history)) == ("Colours · Hard", 2)
    friend = Tab("#/home")
    friend.jobs.is_slow = True
    friend.visit(link)
    assert (friend.screen.board.looks, friend.jobs.pending) == (looks, None)
    clear(tab)
    tab.visit("#/mines?chapter=colours&logic=hard&seed=7")
    assert (tab.link, tab.screen.board.result) == (link, "won")
    tab.jobs.is_slow = True
    tab.press("next_puzzle")
    click(tab, 0)
    assert set(tab.screen.board.looks) == {"covered"}
    tab.router.cancel()
    assert tab.link == "#/puzzles"


def test_a_file_opens_from_anywhere_and_goes_round_as_a_link_and_a_file():
    tab = Tab("#/home")
    tab.paste(SMALL)
    assert (tab.screen.frame.title, "Logic alone" in tab.status) == ("Añil & <b>", True)
    assert games(tab)[0].title.startswith("Añil & <b>")
    tab.press("share", "save_puz")
    for handed in tab.handed_out:
        friend = Tab("#/maze?size=3x3")
        friend.paste(handed)
        assert (friend.screen.board.looks, friend.screen.board.counts) == (
            ["1", "covered", "covered", "covered"],
            (0, 1, 1),
        )
    link = tab.link
    with pytest.raises(InputError, match="broken"):
        tab.paste(SMALL[:-20])
    assert tab.link == link


def test_a_puzzle_that_needs_a_guess_says_so_and_allows_one_only_when_stuck():
    tab = Tab("#/mines")
    tab.paste(SMALL.replace("<EDGES>5</EDGES>", "<EDGES>5,-3</EDGES>"))
    assert "needs a guess" in tab.status
    click(tab, 2, 3, 1)
    assert (tab.attempt.slips, tab.screen.board.result) == (1, "lost")
    tab.press("undo")
    click(tab, 2)
    assert tab.screen.board.result == "won"


def test_pencil_marks_are_kept_and_reach_another_tab():
    tab = Tab(LINES)
    other, (first, second) = Tab(LINES, tab.storage), covered(tab, mined=True)[:2]
    tab.press("pencil")
    click(tab, first, second, second)
    tab.press("pencil3")
    click(tab, second)
    tab.press("done")
    looks = tab.screen.board.looks
    assert (looks[first], looks[second], tab.attempt.slips) == ("pencil1", "pencil3", 0)
    other.hear_other_tabs()
    tab.reload()
    assert other.screen.board.looks == tab.screen.board.looks == looks
    tab.press("pencil", "erase", "agree")
    assert tab.screen.board.looks[first] == "covered"


def test_counts_follow_what_is_supposed_until_one_press_takes_it_back():
    tab = Tab(LINES)
    before, board = tab.screen.board, tab.screen.board.board
    line = [cell for cell in board.regions[2].cells if before.looks[cell] == "covered"]
    tab.press("suppose")
    click(tab, line[0], line[0])
    assert tab.screen.board.counts[2] == before.counts[2] - 1
    for cell in line[1:]:
        flag(tab, cell)
    assert board.size + 2 in marked(tab, "broken")
    assert not tab.screen.frame.buttons["pencil1"].is_enabled
    tab.press("suppose")
    assert (tab.screen.board, tab.screen.notes.marks, tab.screen.stars) == (before, {}, 3)


def test_a_clue_is_dimmed_once_its_mines_are_flagged_and_the_rest_is_open():
    tab = Tab(link_to(Field(4, 1, [1]), [0]))
    assert tab.screen.board.finished_among(range(4)) == set()
    flag(tab, 1)
    click(tab, 2)
    assert tab.screen.board.finished_among(range(4)) == {0}
    tab.choose("dim_finished", "0")
    assert tab.screen.board.finished_among(range(4)) == set()


def test_the_strict_rule_is_offered_for_fields_without_guessing():
    tab = Tab("#/mines?size=9x9&mines=20&seed=1&logic=hard")
    tab.submit("strict_rule", strict="1")
    assert "strict=1" in tab.link
    tab.visit("#/mines?size=9x9&mines=20&seed=1&logic=hard&strict=1")
    flag(tab, 0)
    begin(tab)
    click(tab, unproven(tab, mined=True)[0])
    assert (tab.screen.board.result, tab.attempt.slips) == ("playing", 1)
    clear(tab)
    assert "Slips: 1." in tab.status
    assert list(game_statistics(tab.controller).groups.values()) == [
        "9\N{MULTIPLICATION SIGN}9, 20 mines · Hard · Strict rule"
    ]
    tab.submit("dealing", dealing="luck")
    assert "strict" not in tab.link
    with pytest.raises(InputError, match="without guessing"):
        tab.visit("#/mines?seed=1&strict=1")


def test_each_board_has_its_own_statistics_and_is_remembered():
    tab = Tab("#/mines")
    tab.submit("board", grid="triangle", wrap="1")
    assert "size=10x9" in tab.link
    tab.submit("board", grid="triangle")
    assert "size=9x9" in tab.link
    tab.submit("board", grid="triangle", wrap="1")
    win(tab)
    tab.visit("#/mines?puzzle=1")
    tab.submit("new_game", level="expert")
    assert "grid=triangle&wrap=1" in tab.link
    tab.submit("board", grid="hexagon")
    groups = game_statistics(tab.controller).groups
    assert [
        (title, group_statistics(tab.controller, g).totals.wins) for g, title in groups.items()
    ] == [
        ("Expert · Hexagons · Easy", 0),
        ("Beginner · Triangles · Wrap-around · Easy", 1),
    ]
    begin(tab)
    assert not tab.screen.frame.buttons["save_mbf"].is_enabled
    tab.press("save_link", "agree")
    assert Tab(tab.handed_out[-1]).attempt.game.field.numbers == tab.attempt.game.field.numbers


def test_the_review_of_a_chord_names_the_wrong_flag_and_why_explains_every_tick():
    tab = Tab("#/mines?size=9x9&mines=10&seed=5")
    begin(tab)
    game = tab.attempt.game
    number, wrong = next(
        (cell, near)
        for cell, shown in game.position().numbers.items()
        for near in game.neighbours[cell]
        if shown == 1 and near in covered(tab, mined=False)
    )
    flag(tab, wrong)
    click(tab, number)
    assert f"flag (Row {wrong // 9 + 1}, column {wrong % 9 + 1}) was wrong" in tab.status
    tab.press("review")
    ticked, explained = marked(tab, "safe") | marked(tab, "wrong"), set()
    assert (marked(tab, "wrong"), len(ticked) > 3) == ({wrong}, True)
    tab.press("why")
    while True:
        cursor = tab.controller.mode._cursor
        explained.update(cells_in(cursor.proof.steps[cursor.step].safe))
        if not tab.screen.frame.buttons["step_on"].is_enabled:
            break
        tab.press("step_on")
    assert explained >= ticked


@pytest.mark.parametrize(("cell", "is_luck"), [(5, True), (0, False)])
def test_a_loss_on_the_safest_cell_is_bad_luck_and_not_practised(cell, is_luck):
    tab = Tab(link_to(Field(8, 1, [0, 5]), [1]))
    click(tab, cell)
    tab.wait()
    assert ("Bad luck" in tab.status) == is_luck
    tab.visit("#/lessons")
    assert len(tab.controller.coach.unsolved()) == (not is_luck)
