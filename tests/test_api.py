import subprocess
import sys
import xml.etree.ElementTree as ET

import networkx
import numpy as np
import pytest
from hypothesis import given
from PIL import Image

from burrow import InputError, maze, mines
from burrow.maze import Maze, MazeSettings, generate, solve
from burrow.mines import Field, Game, MinesSettings, Move, Position, deal
from tests.maze.oracles import any_maze
from tests.maze.renderings import tile_grid
from tests.maze.test_reading import mazes, moves

SMALL = generate(MazeSettings(6, 4, 1))
ROUND = generate(MazeSettings(9, 9, 1, grid="circle"))
BEGINNER = MinesSettings(9, 9, 10, seed=1)


def test_importing_and_using_mazes_needs_no_numpy():
    code = "import burrow.maze as m, sys; z = m.generate(m.MazeSettings()); str(z), z.picture()"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'numpy' not in sys.modules"], check=True)


@given(mazes)
def test_a_maze_goes_to_an_array_and_back(made):
    array = np.asarray(made)
    assert array.tolist() == [[tile == "#" for tile in row] for row in tile_grid(made, "gaps")]
    assert str(made).replace(" ", ".") == "\n".join(tile_grid(made, "gaps"))
    ends = {"start": made.tile(made.start), "goal": made.tile(made.goal)}
    for tiles in (array, array.astype(bool), array.astype(float), array.tolist()):
        assert moves(Maze.from_array(tiles, **ends)) == 2 * moves(made)
    assert moves(Maze.from_array(array)) == 2 * moves(made) + 2
    assert (np.array(Maze.of_tiles(array.shape[1], array), dtype=float) == array).all()


@given(any_maze())
def test_edges_give_networkx_the_same_best_cost_and_cells_have_places(made):
    graph = networkx.DiGraph()
    graph.add_node(made.start)
    graph.add_weighted_edges_from(made.edges())
    route = solve(made, "dijkstra").route
    costs = networkx.single_source_dijkstra_path_length(graph, made.start)
    assert costs.get(made.goal) == (made.cost_of(route) if route else None)
    assert [made.cell(*made.xy(cell)) for cell in made.grid.cells] == list(made.grid.cells)


@pytest.mark.parametrize(
    "suffix", ["txt", "csv", "json", "tmj", "svg", "png", "JPG", "gif", "maze"]
)
def test_what_is_written_reads_back(tmp_path, suffix):
    maze.write(SMALL, tmp_path / f"a.{suffix}")
    again = maze.read(str(tmp_path / f"a.{suffix}"))
    assert (np.asarray(again) == np.asarray(SMALL)).all()
    if suffix == "JPG":
        assert Image.open(tmp_path / "a.JPG").format == "JPEG"


def test_notebooks_get_pictures_with_a_route_or_odds():
    route, game = solve(ROUND).route, Game(BEGINNER)
    game.play(Move("open", game.cell(4, 4)))
    for shown in (SMALL, ROUND, game, game.position(), ROUND.picture(route)):
        assert ET.fromstring(shown._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    assert ROUND.picture(np.array(route)).count("<path") == ROUND.picture().count("<path") + 1
    position = Position(3, 2, 1, {0: 1}, frozenset({5}))
    words = ET.fromstring(position.picture(mines.mine_probabilities(position))).itertext()
    assert (str(position), list(words)) == ("1..\n..F", ["1", "33", "0", "33", "33"])


def test_a_game_prints_as_the_player_sees_it():
    game = Game(MinesSettings.for_field(Field(4, 2, [3, 7])))
    game.play(Move("flag", 7))
    game.play(Move("open", 2))
    assert str(game) == "..2.\n...F"
    game.play(Move("open", 3))
    assert (str(game), game.xy(7)) == ("..2*\n...F", (3, 1))


def test_statistics_explanations_and_autoplay():
    assert maze.statistics(SMALL).moves == moves(SMALL)
    assert mines.statistics(Field(4, 2, [3, 7])) == (1, 1, 0, 1, None, None)
    found = mines.explain(Position(3, 2, 2, {0: 1, 1: 2, 2: 1}))
    assert (found.cell, found.risk, found.pattern) == (4, 0, "1-2-1")
    assert mines.explain(Position(3, 1, 1, {1: 1}))[1:3] == (0.5, [])
    game = mines.autoplay(MinesSettings(9, 9, 10, seed=1, no_guess=True))
    assert (game.result, game.after(1).result) == ("won", "playing")


def test_a_replay_is_a_game(shared):
    game = mines.read(shared / "mines" / "replays" / "expert.rawvf")
    assert (game.result, game.settings.level, mines.statistics(game).seconds > 20) == (
        "won",
        "expert",
        True,
    )


def test_settings_mean_what_they_say():
    assert MazeSettings(seed="5", width=np.int64(20)) == MazeSettings(seed=5)
    assert (
        generate(MazeSettings(word="HI")).passages
        == generate(MazeSettings(shape="word", word="HI")).passages
    )
    assert MinesSettings(seed="5", mines="20") == MinesSettings(seed=5)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: SMALL.exits(-1), "-1 is not a cell"),
        (lambda: SMALL.exits(24), "from 0 to 23"),
        (lambda: SMALL.exits((1, 1)), "not a cell"),
        (lambda: SMALL.copy().carve(5, 6), "not neighbours"),
        (lambda: SMALL.cell(6, 0), "from 0 to 5"),
        (lambda: SMALL.picture([0, 23]), "not a move"),
        (lambda: np.asarray(ROUND), "edges"),
        (lambda: Maze.from_array([[0, 2]]), "not 2"),
        (lambda: Maze.from_array([[0, 1], [0]]), "equal length"),
        (lambda: Maze.from_array(np.zeros((2, 2, 3))), "rows"),
        (lambda: Maze.from_array([[0, 1]], goal=(1, 0)), "wall"),
        (lambda: Maze.from_array([[0, 1]], start=0), "pair"),
        (lambda: Maze.of_tiles(4, bytes(9)), "equal length"),
        (lambda: MazeSettings(seed=5.5), "Seed"),
        (lambda: MazeSettings(word="HI", shape="star"), "star"),
        (lambda: MinesSettings(9, 9, 10, start=500), "500 is not a cell"),
        (lambda: MinesSettings(9, 9, 10, layout=frozenset({1})), "layout has 1"),
        (lambda: Field(3, 3, [-1]), "-1 is not a cell"),
        (lambda: deal(BEGINNER, 81), "81 is not a cell"),
        (lambda: Game(BEGINNER, Field(3, 3, [1])), "another size"),
        (lambda: Position(2, 2, 1, {4: 1}), "4 is not a cell"),
        (lambda: Position(2, 2, 1, {0: 9}), "0 to 8"),
        (lambda: mines.statistics(Game(BEGINNER)), "need the mines"),
    ],
)
def test_a_wrong_argument_gets_a_clear_error(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
