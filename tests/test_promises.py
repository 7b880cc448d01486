import gzip
import re

import burrow
from burrow import maze, mines
from burrow.cli.site import built_site
from tools.page import ROOT

KILOBYTES_GZIPPED = {
    "app-*.pack": 160,
    "maze-*.pack": 335,
    "paper-*.pack": 66,
    "books-*.pack": 38,
    "files-*.pack": 105,
    "mines-*.pack": 245,
    "speed-*.pack": 50,
    "workshop-*.pack": 80,
    "stdlib-*.pack": 1030,
    "start-*.js": 6,
    "style-*.css": 19,
    "editor-*.js": 130,
}


def test_nothing_is_made_public_by_accident():
    assert set(burrow.__all__) == {"InputError"}
    both = {"Statistics", "read", "statistics"}
    assert set(maze.__all__) == both | {
        "Maze",
        "MazeSettings",
        "Problem",
        "Solution",
        "generate",
        "graded",
        "level",
        "puzzle",
        "solve",
        "write",
    }
    playing = {"Field", "MinesSettings", "deal", "Game", "Move", "Position", "puzzle"}
    reasoning = {"Explanation", "autoplay", "choose", "explain", "mine_probabilities"}
    assert set(mines.__all__) == both | playing | reasoning
    assert all(getattr(it, name).__doc__ for it in (maze, mines) for name in it.__all__)


def test_downloads_keep_to_their_budgets():
    for pattern, budget in KILOBYTES_GZIPPED.items():
        (file,) = (built_site() / "assets").glob(pattern)
        assert len(gzip.compress(file.read_bytes())) <= budget * 1000, pattern


def test_pyodide_keeps_away_from_the_wasm_gc_of_ios():
    """It crashes the tab on iOS 18. Version 314.0.8 lacks this guard."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        (file,) = built_site().glob(f"assets/pyodide-*/{name}")
        assert b"iPhone" in file.read_bytes()


def test_no_style_makes_every_move_restyle_the_whole_board():
    """Chromium does so for a sibling `:has()` whose subject may be any element."""
    for sheet in (ROOT / "static" / "css").glob("*.css"):
        assert not re.findall(r":has\([~+][^)]*\)[ >]+(?:\*|:not)", sheet.read_text("utf-8"))
