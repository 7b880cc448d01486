"""A maze as people paste it: in code, comments and tables, with legends and labels."""

import json
from itertools import zip_longest

# Each function turns rows of symbols into lines of text.
LITERALS = {
    "python": lambda rows: ["maze = [", *(f"    {values(row)}," for row in rows), "]"],
    "one line": lambda rows: [f"grid = {[values(row) for row in rows]}"],
    "tuples": lambda rows: ["MAZE = (", *(f"  {tuple(values(row))}," for row in rows), ")"],
    "numpy repr": lambda rows: around(
        "array([", [f"{values(row)}" for row in rows], ",", "], dtype=int8)"
    ),
    "numpy print": lambda rows: around("[", [f"[{items(row, ' ')}]" for row in rows], "", "]"),
    "c": lambda rows: around(
        f"int maze[{len(rows)}][{len(rows[0])}] = {{", [f"{{{items(r)}}}" for r in rows], ",", "};"
    ),
    "c with comments": lambda rows: [
        "#include <stdio.h>",
        "/* The maze (level one) */",
        "static const char level[ROWS][COLS] = {",
        *(f"    {{ {items(row, ',')} }}, // row {n}" for n, row in enumerate(rows)),
        "};",
        "int main(void) { return solve(level, ROWS); }",
    ],
    "java": lambda rows: [
        "int[][] maze = new int[][] {",
        *(f"\tnew int[] {{{items(r)}}}," for r in rows),
        "};",
    ],
    "rust": lambda rows: ["let maze = vec![", *(f"    vec![{items(r)}]," for r in rows), "];"],
    "assignments": lambda rows: [f"maze[{n}] = [{items(row)}];" for n, row in enumerate(rows)],
    "with directions": lambda rows: [
        "def solve(maze, start, end):",
        "    moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
        "",
        *around("maze = [", [f"{values(row)}" for row in rows], ",", "]"),
    ],
    "matlab": lambda rows: around("M = [", [items(row, " ") for row in rows], ";", "];"),
    "flat": lambda rows: ["int tiles[] = {", *(f"  {items(row)}," for row in rows), "};"],
    "strings": lambda rows: ["String[] maze = {", *(f'    "{"".join(r)}",' for r in rows), "};"],
    "list of strings": lambda rows: [f"maze = {[''.join(row) for row in rows]}"],
    "calls": lambda rows: ["maze = [", *(f'    list("{"".join(r)}"),' for r in rows), "]"],
    "joined": lambda rows: ["const maze =", *(f'  "{"".join(r)}\\n" +' for r in rows), '  "";'],
    "escaped": lambda rows: ['text = "' + "\\n".join(map("".join, rows)) + '"'],
    "triple quotes": lambda rows: ('MAZE = """' + "\n".join(map("".join, rows)) + '"""').split(
        "\n"
    ),
    "template": lambda rows: ["const maze = `", *map("".join, rows), "`;"],
    "json": lambda rows: json.dumps(
        {"name": "Level 1", "grid": list(map(values, rows))}, indent=2
    ).split("\n"),
    "json strings": lambda rows: [json.dumps({"data": {"maze": list(map("".join, rows))}})],
}
TABLES = {
    "csv": lambda rows: list(map(",".join, rows)),
    "quoted csv": lambda rows: [";".join(f'"{tile}"' for tile in row) for row in rows],
    "markdown": lambda rows: with_rule([f"| {' | '.join(row)} |" for row in rows]),
    "markdown with heads": lambda rows: with_rule(
        [f"| {' | '.join(row)} |" for row in labelled(rows, "{}")]
    ),
    "boxed": lambda rows: (
        [line for row in rows for line in ("+---" * len(row) + "+", f"| {' | '.join(row)} |")]
        + ["+---" * len(rows[0]) + "+"]
    ),
    "r": lambda rows: list(map(",".join, labelled(rows, '"V{}"', 1))),
    "pandas": lambda rows: ["".join(f"{tile:>3}" for tile in row) for row in labelled(rows, "{}")],
    "excel legend": lambda rows: [
        ",".join([*row, "", note])
        for row, note in zip_longest(rows, ["Legend", "Made by Kim"], fillvalue="")
    ],
}
DRAWINGS = {
    "packed": lambda rows: list(map("".join, rows)),
    "spaced": lambda rows: list(map(" ".join, rows)),
}
# Each function adds something to the lines of a maze.
MARGINS = {
    "quote": lambda lines: [f"> {line}" for line in ["Can you solve it?", "", *lines]],
    "slashes": lambda lines: [f"// {line}" for line in lines],
    "hashes": lambda lines: [f"# {line}" for line in lines],
    "doc comment": lambda lines: ["/**", *(f" * {line}" for line in lines), " */"],
    "line numbers": lambda lines: [f"{n:>2}: {line}" for n, line in enumerate(lines, 1)],
    "loose numbers": lambda lines: [f"{n} {line}" for n, line in enumerate(lines)],
    "numbers after": lambda lines: [f"{line}  {n}" for n, line in enumerate(even(lines))],
    "comments after": lambda lines: [f"{line}  // row {n}" for n, line in enumerate(even(lines))],
    "legend": lambda lines: [
        f"{line}    {note}"
        for line, note in zip_longest(
            even(lines), ["Legend:", "S = start", "E = exit"], fillvalue=""
        )
    ],
    "label": lambda lines: [
        f"{'' if n != 1 else 'enter ->':9}{line}" for n, line in enumerate(lines)
    ],
}
SURROUNDINGS = {
    "none": lambda lines: lines,
    "fence": lambda lines: [
        "Here's my maze (it is hard):",
        "",
        "```text",
        *lines,
        "```",
        "Thanks!",
    ],
    "title": lambda lines: [
        "Level 3 - the cellar",
        "====================",
        *lines,
        "",
        "Good luck, Kim",
    ],
    "answer": lambda lines: ["Sample input", *lines, "", "Sample output", "18"],
}


def values(row):
    return [int(tile) if tile.isdecimal() else tile for tile in row]


def items(row, between=", "):
    return between.join(map(repr, values(row)))


def around(opening, rows, between, closing):
    return (opening + f"{between}\n{' ' * len(opening)}".join(rows) + closing).split("\n")


def labelled(rows, head, first=0):
    heads = ["", *(head.format(n) for n, _ in enumerate(rows[0], first))]
    return [heads, *([str(n), *row] for n, row in enumerate(rows, first))]


def with_rule(lines):
    return [lines[0], "|---" * (lines[0].count("|") - 1) + "|", *lines[1:]]


def even(lines):
    return [line.ljust(max(map(len, lines))) for line in lines]
