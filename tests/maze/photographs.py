"""Draw a known maze as if scanned or photographed, and record where its walls and route end up."""

import io
import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from burrow.maze import MazeSettings, generate, solve

SIZES = {"square": (1, 1), "hexagon": (1, 1), "triangle": (1.7, 0.7), "circle": (1.2, 1.2)}
FLAWS = [
    "margin",
    "specks",
    "blur",
    "tilt",
    "shadow",
    "caption",
    "squared paper",
    "desk",
    "spots",
    "chalk",
]


class Photograph(NamedTuple):
    data: bytes
    walls: np.ndarray
    way: np.ndarray  # The cells of the route, those within two moves, and those at the gaps.
    ends: list
    cell: float
    moves: int
    flaws: tuple


def photograph(dice, cell=None, side=None):
    grid, side = dice.choice(list(SIZES)), side or dice.randint(6, 13)
    flaws = tuple(sorted(dice.sample(FLAWS, dice.randint(1, 4))))
    width, height = (round(side * share) for share in SIZES[grid])
    maze = generate(
        MazeSettings(
            width, height, dice.randrange(999), dice.choice(["backtracker", "prim", "wilson"]), grid
        )
    )
    cell = cell or dice.randint(22, 36)
    margin = cell * (3.5 if {"margin", "caption", "desk"} & {*flaws} else 1.2)
    angle = math.radians(dice.uniform(-25, 25)) if "tilt" in flaws else 0
    lean = dice.uniform(-0.12, 0.12) if "tilt" in flaws else 0
    across, down = maze.grid.extent
    size = [
        round(cell * (1 + abs(lean)) * (a + abs(math.sin(angle)) * b) + 2 * margin)
        for a, b in ((across, down), (down, across))
    ]

    def place(point):
        x, y = point[0] - across / 2, point[1] - down / 2
        x, y = (n * cell / (1 + lean * y / down) for n in (x, y))
        return size[0] / 2 + x * math.cos(angle) - y * math.sin(angle), size[1] / 2 + x * math.sin(
            angle
        ) + y * math.cos(angle)

    route = solve(maze).route
    walls, way = Image.new("1", size), Image.new("1", size)
    pen = max(round(cell * dice.uniform(0.08, 0.16)), 2)
    for line in wall_lines(maze):
        for one, other in pairwise(map(place, line)):
            ImageDraw.Draw(walls).line([one, other], 1, pen)
            dot(walls, one, pen / 2 - 0.5, 1)
    beside = {near for on in route for near in (on, *maze.exits(on))}
    for near in {near for on in beside for near in (on, *maze.exits(on))}:
        sides = range(len(maze.grid.corners(near)))
        outline = [place(p) for side in sides for p in maze.grid.points_along(near, side, 0.2)]
        ImageDraw.Draw(way).polygon(outline, 1, 1, 3)
    ends = [place(maze.grid.centre(end)) for end in (maze.start, maze.goal)]
    for end in ends:
        dot(way, end, 1.2 * cell, 1)
    picture = developed(dice, flaws, walls, ends, cell)
    picture.save(
        file := io.BytesIO(),
        dice.choice(["PNG", "JPEG", "WEBP"]),
        quality=80,
        compress_level=1,
        method=0,
    )
    return Photograph(
        file.getvalue(),
        np.asarray(walls),
        np.asarray(way),
        ends,
        cell,
        len(route) - 1,
        (grid, *flaws),
    )


def wall_lines(maze):
    for cell in maze.grid.cells:
        for side in range(len(maze.grid.corners(cell))):
            if not maze.passages[cell] >> side & 1 and (cell, side) not in maze.gaps:
                yield maze.grid.points_along(cell, side, 0.25)


def dot(image, centre, radius, colour):
    x, y = centre
    ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), colour)


def developed(dice, flaws, walls, ends, cell):
    paper, ink = (
        ("#24382c", "#e8e8e0")
        if "chalk" in flaws
        else ("#faf7f0", dice.choice(["#111", "#444", "#236"]))
    )
    picture = Image.new("RGB", walls.size, paper)
    pen, (width, height) = ImageDraw.Draw(picture), walls.size
    if "squared paper" in flaws and "chalk" not in flaws:
        for at in range(7, max(walls.size), round(cell * 0.8)):
            pen.line([(at, 0), (at, height)], "#c4d2e4", max(cell // 25, 1))
            pen.line([(0, at), (width, at)], "#c4d2e4", max(cell // 25, 1))
    picture.paste(ink, mask=walls)
    if "caption" in flaws:
        pen.text((width / 4, cell * 1.3), "Puzzle number 12", ink, font_size=cell * 0.8)
    if "desk" in flaws:
        desk = Image.new("1", walls.size)
        ImageDraw.Draw(desk).rectangle((-1, -1, width, height), outline=1, width=cell)
        grain = np.random.default_rng(1).uniform(0.6, 1.2, (height, width, 1))
        wood = grain * dice.choice([(90, 64, 48), (30, 30, 30), (150, 110, 80)])
        picture.paste(Image.fromarray(wood.astype("u1")), mask=desk)
    if "spots" in flaws:
        for end, colour in zip(
            ends, dice.choice([("#1a3", "#e22"), ("#24e", "#e22")]), strict=True
        ):
            dot(picture, end, 0.17 * cell, colour)
    for _ in range(25 if "specks" in flaws else 0):
        dot(picture, (dice.randrange(width), dice.randrange(height)), cell / 40, ink)
    if "blur" in flaws:
        picture = picture.filter(ImageFilter.GaussianBlur(cell / 28))
    if "shadow" not in flaws:
        return picture
    ys, xs = np.ogrid[0 : 1 : height * 1j, 0 : 1 : width * 1j]
    light = (1 - 0.35 * xs) * (0.8 + 0.2 * np.tanh(25 * (ys + 0.4 * xs - dice.uniform(0.4, 0.9))))
    grain = np.random.default_rng(dice.randrange(99)).normal(0, 3, (height, width, 1))
    return Image.fromarray(
        (np.asarray(picture) * light[..., None] + grain).clip(0, 255).astype("u1")
    )
