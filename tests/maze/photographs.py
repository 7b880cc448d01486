"""Draw a known maze as if scanned or photographed, and record where its walls and route end up."""

import colorsys
import io
import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from burrow.maze import MazeSettings, generate, solve

SIZES = {"square": (1, 1), "hexagon": (1, 1), "triangle": (1.7, 0.7), "circle": (1.2, 1.2)}
# A picture has at most one flaw from each row.
FLAWS = [
    ("tilt", "steep"),
    ("hand-drawn", "thick"),
    ("chalk", "rainbow", "two inks", "pale walls", "squared paper"),
    ("desk", "mat", "frame", "cropped"),
    ("caption", "figures", "arrows"),
    ("spots", "dull spots", "discs", "drawn route"),
    ("specks",),
    ("shadow", "glare", "dim"),
    ("blur",),
]
NEEDS_ROOM = {"desk", "frame", "caption", "figures", "arrows"}


class Photograph(NamedTuple):
    data: bytes
    walls: np.ndarray
    way: np.ndarray  # The cells of the route, those within two moves, and those at the gaps.
    ends: list
    cell: float
    moves: int
    flaws: tuple


class Camera:
    """Turns the points of a maze into pixels, with a tilt and with the wobble of a hand."""

    def __init__(self, dice, flaws, extent, cell):
        self.extent, self.cell = extent, cell
        is_tilted = bool({"tilt", "steep"} & flaws)
        self.angle = math.radians(dice.uniform(-25, 25)) * is_tilted
        self.lean = (0.55 if "steep" in flaws else dice.uniform(-0.12, 0.12)) * is_tilted
        self.wobble, self.phase = 0.07 * ("hand-drawn" in flaws), dice.uniform(0, 6)
        self.origin = np.zeros(2)
        room = 3.5 if NEEDS_ROOM & flaws else 0 if "cropped" in flaws else 1.2
        corners = np.array([self(corner) for corner in self.box(room)])
        self.origin = corners.min(axis=0) - 2
        self.size = np.ceil(corners.max(axis=0) - self.origin + 2).astype(int).tolist()

    def box(self, margin):
        (right, bottom), low = (length + margin for length in self.extent), -margin
        return [(low, low), (right, low), (right, bottom), (low, bottom), (low, low)]

    def __call__(self, point):
        x, y = (n - length / 2 for n, length in zip(point, self.extent, strict=True))
        x += self.wobble * (math.sin(2.3 * y + self.phase) + math.sin(1.7 * x + y))
        y += self.wobble * (math.sin(2.9 * x + self.phase) + math.sin(1.3 * y - x))
        x, y = (n * self.cell / (1 + self.lean * y / (self.extent[1] + 7)) for n in (x, y))
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return tuple((np.array([x * cos - y * sin, x * sin + y * cos]) - self.origin).tolist())


def photograph(dice, cell=None, side=None):
    grid, side = dice.choice(["square", *SIZES]), side or dice.randint(6, 13)
    flaws = {dice.choice(row) for row in dice.sample(FLAWS, dice.randint(1, 4))}
    if grid == "triangle":  # Its corridors are too narrow for these.
        flaws -= {"thick", "discs"}
    width, height = (round(side * share) for share in SIZES[grid])
    algorithm = dice.choice(["backtracker", "prim", "wilson"])
    maze = generate(MazeSettings(width, height, dice.randrange(999), algorithm, grid))
    cell = cell or dice.randint(22, 36)
    camera, route = Camera(dice, flaws, maze.grid.extent, cell), solve(maze).route
    ends = [camera(maze.grid.centre(end)) for end in (maze.start, maze.goal)]
    paper, ink = "#faf7f0", dice.choice(["#111", "#444", "#236"])
    if "chalk" in flaws:
        paper, ink = "#24382c", "#e8e8e0"
    picture = background(dice, flaws, camera, paper)
    walls = draw_walls(picture, dice, flaws, camera, maze, ink)
    draw_extras(picture, dice, flaws, camera, maze, ink)
    draw_marks(picture, dice, flaws, [camera(maze.grid.centre(on)) for on in route], cell)
    kind, file = dice.choice(["PNG", "JPEG", "WEBP"]), io.BytesIO()
    lit(picture, dice, flaws, cell).save(file, kind, quality=80, compress_level=1, method=0)
    way = near_route(maze, route, camera)
    moves = len(route) - 1
    return Photograph(file.getvalue(), walls, way, ends, cell, moves, (grid, *sorted(flaws)))


def near_route(maze, route, camera):
    way = Image.new("1", camera.size)
    beside = {near for on in route for near in (on, *maze.exits(on))}
    for near in {near for on in beside for near in (on, *maze.exits(on))}:
        sides = range(len(maze.grid.corners(near)))
        outline = [camera(p) for side in sides for p in maze.grid.points_along(near, side, 0.2)]
        ImageDraw.Draw(way).polygon(outline, 1, 1, 3)
    for end in (maze.start, maze.goal):
        dot(way, camera(maze.grid.centre(end)), 1.4 * camera.cell, 1)
    return np.asarray(way)


def dot(image, centre, radius, colour):
    x, y = centre
    ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), colour)


def background(dice, flaws, camera, paper):
    picture, (width, height), cell = Image.new("RGB", camera.size, paper), camera.size, camera.cell
    pen = ImageDraw.Draw(picture)
    for at in range(7, max(camera.size), round(cell * 0.8)) if "squared paper" in flaws else ():
        pen.line([(at, 0), (at, height)], "#c4d2e4", max(cell // 25, 1))
        pen.line([(0, at), (width, at)], "#c4d2e4", max(cell // 25, 1))
    if {"desk", "mat"} & flaws:
        desk = Image.new("1", camera.size, 1)
        margin = 0.05 if "mat" in flaws else dice.uniform(0.8, 2.5)
        ImageDraw.Draw(desk).polygon(list(map(camera, camera.box(margin))), 0)
        grain = np.random.default_rng(1).uniform(0.7, 1.2, (height, width, 1))
        colours = [(30, 30, 30), (90, 64, 48), (150, 110, 80)]
        wood = grain * (colours[0] if "mat" in flaws else dice.choice(colours))
        picture.paste(Image.fromarray(wood.astype("u1")), mask=desk)
    return picture


def draw_walls(picture, dice, flaws, camera, maze, ink):
    """Draw the walls, and return a mask of them that has no cracks."""
    walls, cell = Image.new("1", camera.size), camera.cell
    width = max(round(cell * (0.35 if "thick" in flaws else dice.uniform(0.08, 0.16))), 2)
    for line in wall_lines(maze):
        colour, points = ink, list(map(camera, line))
        if "rainbow" in flaws:
            hue = sum(line[0]) / sum(maze.grid.extent)
            colour = tuple(round(255 * n) for n in colorsys.hsv_to_rgb(hue, 1, 0.9))
        elif "two inks" in flaws and line[0][0] > maze.grid.extent[0] * 0.6:
            colour = "#d22"
        elif "pale walls" in flaws and dice.random() < 0.06:
            colour = "#aaa"
        ImageDraw.Draw(walls).line(points, 1, max(width - 2, 1))
        if "hand-drawn" in flaws and dice.random() < 0.15:  # The pen stops short of a corner.
            points = points[1:]
        ImageDraw.Draw(picture).line(points, colour, width)
        for point in points:
            dot(picture, point, width / 2 - 0.5, colour)
    return np.asarray(walls)


def wall_lines(maze):
    drawn = set()
    for cell in maze.grid.cells:
        for side in range(len(maze.grid.corners(cell))):
            if not maze.passages[cell] >> side & 1 and (cell, side) not in maze.gaps:
                line = list(maze.grid.points_along(cell, side, 0.2))
                if (middle := tuple(np.mean(line, axis=0).round(2))) not in drawn:
                    drawn.add(middle)
                    yield line


def draw_extras(picture, dice, flaws, camera, maze, ink):
    pen, cell = ImageDraw.Draw(picture), camera.cell
    if "frame" in flaws:
        pen.line(list(map(camera, camera.box(dice.uniform(0.8, 1.6)))), ink, cell // 6)
    if "caption" in flaws:
        pen.text(camera((1, -2.8)), "Puzzle number 12", ink, font_size=cell * 0.8)
    for end, side in maze.gaps if {"figures", "arrows"} & flaws else ():
        gap = np.mean(maze.grid.points_along(end, side, 0.5), axis=0)
        out = (gap - maze.grid.centre(end)) / math.dist(gap, maze.grid.centre(end))
        across = out[::-1] * (1, -1)
        strokes = [[(0.9, 0), (0.1, 0)], [(0.35, -0.18), (0.1, 0), (0.35, 0.18)]]
        if "figures" in flaws:
            strokes = [
                [(0.7, -0.5), (1.4, 0), (0.7, 0.5)],
                [(1.4, 0), (2.4, 0)],
                [(2, -0.6), (2, 0.6)],
            ]
            dot(picture, camera(gap + 2.6 * out), cell / 3, ink)
        for stroke in strokes:
            pen.line(
                [camera(gap + a * out + b * across) for a, b in stroke], ink, max(cell // 12, 2)
            )
    for _ in range(25 if "specks" in flaws else 0):
        dot(picture, [dice.randrange(length) for length in camera.size], cell / 30, ink)


def draw_marks(picture, dice, flaws, route, cell):
    pen, ends = ImageDraw.Draw(picture), (route[0], route[-1])
    colours = dice.choice([("#1a3", "#e22"), ("#24e", "#e22")])
    if "dull spots" in flaws:
        colours = "#375", "#944"
    for end, colour, letter in zip(ends, colours, "SG", strict=True):
        if {"spots", "dull spots"} & flaws:
            dot(picture, end, 0.19 * cell, colour)
        if "discs" in flaws:
            dot(picture, end, 0.38 * cell, "#ddd" if "chalk" in flaws else "#111")
            pen.text(
                end, letter, "#222" if "chalk" in flaws else "#fff", anchor="mm", font_size=cell / 2
            )
    if "drawn route" in flaws:
        for stretch in pairwise(route):
            pen.line(stretch, "#e33", max(cell // 12, 2))


def lit(picture, dice, flaws, cell):
    if "blur" in flaws:
        picture = picture.filter(ImageFilter.GaussianBlur(cell / 28))
    if not {"shadow", "glare", "dim"} & flaws:
        return picture
    (width, height), tones = picture.size, np.asarray(picture, float)
    ys, xs = np.ogrid[0 : 1 : height * 1j, 0 : 1 : width * 1j]
    if "shadow" in flaws:
        edge = np.tanh(25 * (ys + 0.4 * xs - dice.uniform(0.4, 0.9)))
        tones *= ((1 - 0.35 * xs) * (0.8 + 0.2 * edge))[..., None]
    elif "glare" in flaws:
        away = np.hypot(xs - dice.uniform(0.3, 0.7), ys - dice.uniform(0.3, 0.7))
        tones = 255 - (255 - 0.8 * tones) * (1 - 0.75 * np.exp(-((away / 0.13) ** 2)))[..., None]
    else:
        tones *= (0.5, 0.42, 0.3)
    grain = np.random.default_rng(dice.randrange(99)).normal(0, 3, (height, width, 1))
    return Image.fromarray((tones + grain).clip(0, 255).astype("u1"))
