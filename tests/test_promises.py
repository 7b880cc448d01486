import gzip

import burrow
from burrow import maze, mines
from burrow.cli.site import built_site

KILOBYTES_GZIPPED = {
    "app-*.zip": 1200,
    "start-*.js": 3,
    "style-*.css": 14,
    "editor-*.js": 130,
    "pyodide-*/python_stdlib.zip": 1500,
}


def test_nothing_is_made_public_by_accident():
    assert set(burrow.__all__) == {"InputError"}
    both = {"Statistics", "read", "statistics"}
    assert set(maze.__all__) == both | {
        "Maze",
        "MazeSettings",
        "Solution",
        "generate",
        "solve",
        "write",
    }
    playing = {"Field", "MinesSettings", "deal", "Game", "Move", "Position"}
    reasoning = {"Explanation", "autoplay", "explain", "mine_probabilities"}
    assert set(mines.__all__) == both | playing | reasoning
    assert all(getattr(it, name).__doc__ for it in (maze, mines) for name in it.__all__)


def test_downloads_keep_to_their_budgets():
    for pattern, budget in KILOBYTES_GZIPPED.items():
        (file,) = (built_site() / "assets").glob(pattern)
        assert len(gzip.compress(file.read_bytes())) <= budget * 1000, pattern
