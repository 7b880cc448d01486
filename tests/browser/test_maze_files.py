import io
import json
import re

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from burrow.maze import MazeSettings, generate, solve
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.writers.writing import SUFFIXES, write
from tests.browser.mazes import maze_of, on_screen, show_custom, solve_with, tiles
from tests.maze.renderings import picture, tile_grid
from tests.maze.test_other_files import as_micromouse
from tests.maze.test_tiled import ZSTD, encoded

LINK = "#/maze?algorithm=backtracker&size=7x6&seed=1"
MAZE = maze_of(LINK)


def test_open_play_edit_and_share_a_text_maze(desktop):
    page = desktop.visit(LINK)
    desktop.hand_over("paste", "My maze\n#####\n#S#G#\n#...#\n#G###\n#####")
    desktop.says("Read as 5x5 tiles, walls are #, from S to the nearest G")
    assert (tiles(desktop).count("wall"), page.locator(".house").count()) == (19, 2)
    for key in "ss":
        page.keyboard.press(key)
    desktop.says("Home in 2 moves")

    desktop.press("Options", "Edit")
    page.mouse.click(*on_screen(desktop, (1.5, 2.5)))
    desktop.press("Play", "Options", "Share")
    link = desktop.field("The text to share").input_value()
    assert desktop.forget_everything() == []
    desktop.visit(link.removeprefix(desktop.host.url))
    desktop.says("no way out")

    shown = tiles(desktop)
    desktop.hand_over("drop", b"0,S,0\n1,1,F\n0,S,0")
    desktop.says("more than one start: S is on line 1 and on line 3")
    desktop.follow(desktop.fragment.replace("data=eJ", "data=eK"))
    desktop.says("damaged")
    assert tiles(desktop) == shown
    desktop.press("Options", "Files")
    desktop.field("Start at X,Y").fill("1,2")
    desktop.field("Wall symbols").fill("1")
    desktop.press("Read it again")
    desktop.says("from 1,2 to F")
    solve_with(desktop, "a-star", "Watch")
    desktop.says("a route of 2 moves")


def test_micromouse_files_and_zstd_maps_open_in_the_page(desktop):
    desktop.visit(LINK)
    desktop.hand_over("drop", as_micromouse(generate(MazeSettings(16, 16, 1))))
    desktop.says("16x16 cells, thin walls, from the bottom left")
    layers = [encoded(ZSTD, "zstd")]
    tiled = {"type": "map", "orientation": "orthogonal", "width": 7, "height": 5, "layers": layers}
    desktop.hand_over("drop", json.dumps(tiled).encode())
    desktop.says("7x5 tiles")


def test_every_export_is_what_the_command_writes(desktop):
    desktop.visit(LINK)
    for kind in SUFFIXES:
        desktop.press("Options", "Files")
        desktop.field("Format").select_option(kind)
        if kind == "png":
            desktop.field("Width of the PNG").fill("300")
            desktop.field("Draw the answer in").check()
        options = {
            "pixels": "300",
            "solution": str(int(desktop.field("Draw the answer in").is_checked())),
        }
        saved, expected = desktop.download("Download"), write(MAZE, kind, options)
        if kind == "png":  # Two builds of zlib may squeeze the same pixels differently.
            saved, expected = (Image.open(io.BytesIO(data)).tobytes() for data in (saved, expected))
        assert saved == expected


def test_a_large_file_outlives_a_reload_and_is_shared_as_a_file(desktop, tmp_path):
    maze = generate(MazeSettings(200, 200, 1, "kruskal"))
    (tmp_path / "large.csv").write_bytes(write(maze, "csv", {}))
    page = desktop.visit(LINK)
    desktop.press("Options", "Files")
    desktop.field("File").set_input_files(tmp_path / "large.csv")
    desktop.press("Cancel")  # Within reach, though the dialog is open.
    desktop.field("File").set_input_files(tmp_path / "large.csv")
    desktop.says("401x401 tiles")
    desktop.reload()
    expect(page.locator("#moves")).to_have_text(f"0 / {2 * len(solve(maze).route)}")
    shared = read_text(desktop.download("Options", "Share")).maze
    desktop.says("too large for a link")
    assert write(shared, "csv", {}) == write(maze, "csv", {})


def test_pictures_open_offline_as_mazes_and_as_masks(regular, tmp_path):
    page = regular.visit("#/maze?size=3x3&seed=1")
    regular.keep_everything()
    regular.host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    regular.hand_over("drop", picture(tile_grid(MAZE, "gaps"), 2, 18, 30, 1.25, "JPEG"))
    regular.says("7x6 cells, walls are dark, thin walls, from the gap at the top")
    expect(page.locator("#moves")).to_have_text(f"0 / {len(solve(MAZE).route) - 1}")
    regular.hand_over("drop", write(MAZE, "png", {})[:60])
    regular.says("damaged")

    image = Image.new("L", (200, 200), "white")
    ImageDraw.Draw(image).ellipse((20, 60, 180, 140), "black")
    image.save(tmp_path / "oval.png")
    show_custom(regular)
    regular.field("Shape").select_option("picture")
    regular.field("Picture").set_input_files(tmp_path / "oval.png")
    page.wait_for_url(re.compile("size=48x24.*shape=picture"))
    regular.says("Lead the mole home")
