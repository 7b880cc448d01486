"""The many ways in which people and programs write a maze down. None uses the engine's writers."""

import io

from PIL import Image, ImageDraw


def tile_grid(maze, ends="marks"):
    """Rows of `#` and `.`, with S and E, or with gaps in the top and bottom wall."""
    width, height = maze.grid.width, maze.grid.height
    rows = [["#"] * (2 * width + 1) for _ in range(2 * height + 1)]
    for cell in maze.grid.cells:
        y, x = divmod(cell, width)
        for near in (cell, *maze.exits(cell)):
            rows[y + near // width + 1][x + near % width + 1] = "."
    (sy, sx), (gy, gx) = divmod(maze.start, width), divmod(maze.goal, width)
    if ends == "marks":
        rows[2 * sy + 1][2 * sx + 1], rows[2 * gy + 1][2 * gx + 1] = "S", "E"
    else:
        rows[0][2 * sx + 1] = rows[-1][2 * gx + 1] = "."
    return ["".join(row) for row in rows]


def thin_drawing(rows, post, dash, bar, across, down):
    lines = []
    for y, row in enumerate(rows):
        joint, wall = (bar, " ") if y % 2 else (post, dash)
        line = "".join(
            (wall * across if tile == "#" else tile.strip(".").center(across))
            if x % 2
            else (joint if tile == "#" else " ")
            for x, tile in enumerate(row)
        )
        blank = line.replace("S", " ").replace("E", " ")
        lines += [line, *[blank] * (down - 1)] if y % 2 else [line]
    return lines


def box_drawing(rows, across, down):
    def is_wall(x, y):
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#"

    lines = thin_drawing(rows, "+", "─", "│", across, 1)
    for y in range(0, len(rows), 2):
        line = list(lines[y])
        for x in range(0, len(rows[0]), 2):
            arms = (
                is_wall(x, y - 1)
                + 2 * is_wall(x + 1, y)
                + 4 * is_wall(x, y + 1)
                + 8 * is_wall(x - 1, y)
            )
            line[x // 2 * (across + 1)] = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[arms]
        lines[y] = "".join(line)
    return lines if down else lines[::2]


def underscores(rows):
    lines = [" " + " ".join("_" if tile == "#" else " " for tile in rows[0][1::2])]
    for cells, floors in zip(rows[1::2], rows[2::2], strict=True):
        pairs = enumerate(zip(cells, floors, strict=True))
        lines.append(
            "".join(
                " _"[below == "#"] if x % 2 else " |"[here == "#"] for x, (here, below) in pairs
            )
        )
    return lines


def picture(
    rows, wall, corridor, margin=0, scale=1.0, kind="PNG", colours=("black", "white"), caption=""
):
    def edge(n):
        return margin + (n + 1) // 2 * wall + n // 2 * corridor

    image = Image.new("RGB", (edge(len(rows[0])) + margin, edge(len(rows)) + margin), colours[1])
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if tile == "#":
                pen.rectangle((edge(x), edge(y), edge(x + 1) - 1, edge(y + 1) - 1), colours[0])
    pen.text((margin, 2), caption, colours[0])
    image = image.resize([round(side * scale) for side in image.size], Image.Resampling.BILINEAR)
    image.save(file := io.BytesIO(), kind)
    return file.getvalue()
