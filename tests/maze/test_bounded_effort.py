"""Making a maze yields often, and ends with a maze or with a refusal that names its cause."""

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from burrow import InputError
from burrow.books.book import Book
from burrow.dice import MAX_SEED
from burrow.maze import MazeSettings, generate
from burrow.maze.books.ramp import KINDS
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.journey.furnishing import FeaturePlan
from burrow.maze.journey.levels import Recipe, building
from burrow.maze.making.building import generating
from burrow.maze.making.ends import ENDS
from burrow.maze.making.grades import GRADES, Band, pick
from burrow.maze.making.shapes import SHAPES
from burrow.maze.playing.puzzle import Puzzle
from burrow.packing import pack
from burrow.paper.page_setup import LAYOUTS, PAPERS
from tests.metering import metered
from tests.samples import only_in_sweeps, sample_size

LINES_BETWEEN_YIELDS = 60_000

seeds = st.integers(0, MAX_SEED)
percents = st.sampled_from([0, 0, 50, 100])


@st.composite
def any_settings(draw):
    grid = draw(st.sampled_from(list(GRIDS)))
    shape = draw(st.just("full") | st.sampled_from(list(SHAPES)))
    fitting = [name for name, entry in GENERATORS.items() if entry.suits(grid, shape != "full")]
    width, height = (draw(st.integers(1, 4) | st.integers(1, 40)) for _ in range(2))
    options = {name: draw(percents) for name in ("braid", "density", "terrain")}
    options |= {"shape": shape, "weave": draw(percents) if grid == "square" else 0}
    algorithm, ends = draw(st.sampled_from(fitting)), draw(st.sampled_from(ENDS))
    try:
        return MazeSettings(width, height, draw(seeds), algorithm, grid, ends, **options)
    except InputError:
        assume(False)


@given(any_settings())
def test_any_maze_is_made_in_work_that_suits_its_size(chosen):
    most = 100_000 + 5000 * chosen.width * chosen.height
    run = metered(generating(chosen), LINES_BETWEEN_YIELDS, stop_after=most)
    is_tiny_shape = chosen.shape != "full" and min(chosen.width, chosen.height) < 10
    assert run.answer or (is_tiny_shape and "too small" in run.refusal)


@settings(max_examples=sample_size(10, sweep=60))
@given(
    st.fixed_dictionaries({"level": st.integers(1, 99_999).map(str)})
    | st.fixed_dictionaries({"grade": st.sampled_from(["easy", "medium"]), "seed": seeds.map(str)})
)
def test_levels_and_graded_mazes_are_found(query):
    making = Puzzle.from_query(query).making()
    assert metered(making, LINES_BETWEEN_YIELDS, stop_after=20_000_000).answer


@pytest.mark.parametrize(
    "search",
    [
        lambda: pick(Band(MazeSettings(3, 3), effort=500, moves=500), 0),
        lambda: building(Recipe(MazeSettings(2, 2), FeaturePlan(keys=3))),
        lambda: building(Recipe(MazeSettings(2, 2, weave=50), FeaturePlan())),
    ],
    ids=["grade", "keys", "bridges"],
)
def test_a_search_for_what_does_not_exist_ends(search):
    run = metered(search(), LINES_BETWEEN_YIELDS, stop_after=5_000_000)
    assert "No puzzle was found" in run.refusal


@settings(max_examples=sample_size(5, sweep=30))
@given(
    st.fixed_dictionaries(
        {
            "to": st.sampled_from(list(GRADES)),
            "mix": st.lists(st.sampled_from(KINDS), min_size=1, max_size=3).map(",".join),
            "paper": st.sampled_from(list(PAPERS)),
            "per_page": st.sampled_from(list(LAYOUTS)),
            "seed": seeds.map(str),
        }
    )
)
@example({"to": "easy", "mix": "squares", "paper": "6x9", "per_page": "6", "seed": "1"})
def test_a_book_is_made_or_refused(query):
    book = Book.from_query({"count": "2", **query})
    run = metered(book.puzzles({}), LINES_BETWEEN_YIELDS, stop_after=100_000_000)
    must_fit = query["to"] == "easy" and "squares" in query["mix"]
    if must_fit or not run.refusal:
        assert (run.refusal, len(run.answer or ())) == ("", 2)
    else:
        assert "wide enough for a pencil" in run.refusal


@only_in_sweeps
def test_a_random_walk_along_one_winding_line_is_given_up():
    turns = ["." * 199 + "#", "#" + "." * 199]
    rows = [turns[y // 2 % 2] if y % 2 else "#" * 200 for y in range(199)]
    with pytest.raises(InputError, match="wanders at random"):
        generate(MazeSettings(200, 199, algorithm="aldous-broder", mask=pack("\n".join(rows))))
