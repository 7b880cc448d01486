import io
import math

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from burrow.maze import MazeSettings, generate
from burrow.maze.formats.writers.writing import write
from burrow.packing import pack
from tests.browser.visitor import middle
from tests.maze.test_tracing import rings, saved
from tests.web.test_checking import blocked_rings


def test_a_photo_is_traced_upright_and_its_ends_are_tapped_and_dragged(phone, tmp_path):
    upright, exif = Image.new("L", (240, 300), 255), Image.Exif()
    upright.paste(rings([0, 120, 240], [45], [200]))
    exif[0x0112] = 6
    (tmp_path / "a.jpg").write_bytes(
        saved(upright.rotate(90, expand=True), "JPEG", exif=exif, quality=95)
    )
    page = phone.visit("#/maze?size=3x3&seed=1")
    phone.press("Solve", "Solve a photo or a file…")
    with page.expect_file_chooser() as chooser:
        phone.press("Take a photo of a maze")
    chooser.value.set_files(tmp_path / "a.jpg")
    phone.says("not clear from the gaps")
    box = page.locator(".original").bounding_box()

    def at(x, y):
        return box["x"] + box["width"] * x / 240, box["y"] + box["height"] * y / 300

    phone.stroke(at(120, 26))
    expect(page.locator('[data-end="goal"]')).to_have_attribute("aria-pressed", "true")
    phone.stroke(at(120, 190))
    phone.says("Solved")
    goal = page.locator('[data-end="goal"]')
    phone.stroke(middle(goal), at(120, 150), at(120, 120))
    phone.wait_until_idle()
    assert math.dist(middle(goal), at(120, 120)) < 6
    drawn = np.asarray(
        Image.open(io.BytesIO(phone.download("Download the picture with its route")))
    )
    assert drawn.shape[:2] == (800, 640)
    assert [drawn[y, x, 1] < 99 for x, y in ((320, 320), (5, 5))] == [True, False]

    maze = generate(MazeSettings(5, 4, 1))
    layer = '<layer><data encoding="csv">0,0,0</data></layer>'
    tmx = f'<map orientation="orthogonal" width="3" height="1">{layer}</map>'
    webp = saved(
        Image.open(io.BytesIO(write(maze, "png", {"pixels": "110"}))), "WEBP", lossless=True
    )
    for data, account in (
        (write(maze, "svg", {}), "5x4 cells"),
        (write(generate(MazeSettings(6, 6, 1, grid="circle")), "svg", {}), "Solved"),
        (webp, "11x9 tiles"),
        (tmx.encode(), "3x1 tiles"),
    ):
        phone.hand_over("drop", data)
        phone.says(account)
    phone.follow("#/home")
    (tmp_path / "a.txt").write_text("#####\n#S.E#\n#####")
    phone.field("Solve a photo").set_input_files(tmp_path / "a.txt")
    phone.says("5x3 tiles")
    phone.follow(f"#/maze?data={pack('[' * 6000 + ']' * 6000)}")
    phone.says("more than 32 deep")


def test_a_picture_dropped_at_home_is_zoomed_brushed_and_kept(phone):
    page = phone.visit("#/home")
    phone.hand_over("drop", blocked_rings())
    phone.says("Tap where the start is")

    def at(x, y):
        box = page.locator(".original").bounding_box()
        return box["x"] + box["width"] * x / 240, box["y"] + box["height"] * y / 240

    phone.stroke(at(120, 26))
    phone.says("Now tap where the goal is")
    phone.stroke(at(120, 120))
    phone.says("Look at the ring")
    expect(page.locator(".original :is(.trouble, image.walls)")).to_have_count(2)
    phone.press("Fix walls")
    (x, y), whole = at(120, 201), page.locator(".original").bounding_box()["width"]
    phone.touch("Start", (x - 20, y), (x + 20, y))
    phone.touch("Move", (x - 40, y), (x + 40, y))
    phone.touch("End")
    assert page.locator(".original").bounding_box()["width"] == pytest.approx(2 * whole, rel=0.05)
    assert math.dist(at(120, 201), (x, y)) < 10
    expect(page.locator(".brushed")).to_have_count(0)
    phone.stroke(at(120, 192), at(120, 201), at(120, 210))
    expect(page.locator(".brushed.floor")).to_have_count(1)
    phone.press("Solve it")
    phone.says("Solved")
    page.reload()
    phone.wait_until_ready()
    phone.says("Solved")
    expect(page.locator(".brushed.floor")).to_have_count(1)
    page.go_back()
    expect(page.locator(".menu")).to_be_visible()


def test_a_text_maze_of_many_tiles_is_drawn(desktop):
    page = desktop.visit("#/maze?size=3x3&seed=1")
    desktop.hand_over("paste", write(generate(MazeSettings(110, 110, 1)), "text", {}).decode())
    desktop.says("221x221 tiles")
    shown = np.asarray(Image.open(io.BytesIO(page.locator(".original").screenshot())).convert("L"))
    assert 0.4 < (shown < 200).mean() < 0.6
