"""Search for the sixty maze puzzles, and write them to `sixty.txt`.

Run `python -m tools.find_maze_puzzles`, perhaps with the numbers of the puzzles to find. It takes
about twenty minutes on two cores. The search is seeded, so it gives the same puzzles again.

Each puzzle has a recipe: a size, a set of pieces and a length. Hill climbing moves the pieces and
the walls about, towards a room in which a thoughtless player fails, and every piece matters.

Players' saved games and links name a puzzle by its number, so never replace a released one.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import count, groupby, pairwise
from math import inf, log
from multiprocessing import Pool
from typing import NamedTuple

from burrow.dice import Dice
from burrow.maze import solve
from burrow.maze.distances import UNREACHED, distances_from
from burrow.maze.playing.planning import Graph, explore, moves_home, shortest_states
from burrow.maze.problem import Problem
from burrow.maze.puzzles.judging import events_of, idle_parts
from burrow.maze.puzzles.rooms import room_of
from burrow.maze.puzzles.sixty import PUZZLES, PUZZLES_A_CHAPTER
from burrow.maze.space import TooManyStatesError
from burrow.maze.state import State
from burrow.work import finish
from tools.page import ROOT

_FILE = ROOT / "py" / "burrow" / "maze" / "puzzles" / "sixty.txt"

# The first of each chapter is drawn, so that walking home shows the chapter's idea.
_FIRSTS = (
    "@..# ##o# ##u# ##.H",
    "#!## #.## @.XH",
    "*::H :### :### @###",
    "..#. F#@. H..#",
    "@~~~ ###~ H~~~",
    "@oua1 ##### 1:A.H",
)
# For the rest: the width and height, the pieces, and the moves to aim for. A leading ~ means ice,
# and with a : the search chooses how much floor crumbles.
_RECIPES = (
    "4x4 ou 8, 5x4 oou 11, 5x5 oouu 16, 5x5 ooo* 17, 5x5 oouu* 22",
    "6x5 ooouu 24, 6x5 oou** 27, 6x6 ooouuu 30, 6x6 ooouu* 36",
    "4x4 !Xx 9, 5x4 !Xx* 13, 5x5 !!XXx 18, 5x5 !XXx** 22, 5x5 !!XXxx* 25",
    "6x5 !!!XXxx 27, 6x5 !!XXxx** 30, 6x6 !!!XXxxx* 34, 6x6 !!!XXXxx** 40",
    "4x4 :** 11, 5x4 :** 14, 5x5 :*** 17, 5x5 :*** 19, 5x5 :*** 22",
    "6x5 :*** 25, 6x5 :**** 28, 6x6 :**** 31, 6x6 :***** 35",
    "4x4 F 8, 5x4 F 11, 5x5 F 15, 5x5 F* 19, 6x5 F 22",
    "6x6 F* 27, 6x6 FF 24, 7x6 F** 34, 7x7 FF* 36",
    "5x5 ~ 5, 5x5 ~% 7, 6x6 ~% 11, 6x6 ~%% 13, 6x6 ~%%. 15",
    "7x7 ~%% 17, 7x7 ~%%% 19, 7x7 ~%%%. 22, 7x8 ~%%%% 25",
    "5x4 ouaA 13, 5x4 !Xx11 13, 5x5 ~oou.. 14, 5x5 F!Xx 19, 5x5 o:aA* 22",
    "6x5 FaA11 23, 6x6 ~!XxaA.. 20, 6x6 Foou* 26, 6x6 o!Xxu11aA 36",
)

_GENTLE = 3  # So many puzzles of a chapter may yield to a thoughtless player.
_MOST_STATES = 2500  # A puzzle is measured whole when it opens, so that hints come at once.
# For each chapter, the states to look at for one puzzle. Small rooms are slow for their states.
_EFFORTS = (900_000, 900_000, 700_000, 300_000, 300_000, 450_000)
_PATIENCE = 500  # After so many changes without a gain, the search begins another room.
_WALL_SHARE = 0.2
_CRACK_WEIGHT = 4
_MOST_CRUMBLING_STATES = 700  # Each crack takes a search of its own, so these must be quick.


class Candidate(NamedTuple):
    score: float
    tiles: str
    is_sound: bool = False  # Whether it meets every demand on a puzzle.


def _recipe(number: int) -> str:
    chapter, place = divmod(number - 1, PUZZLES_A_CHAPTER)
    return ",".join(_RECIPES).split(",")[chapter * (PUZZLES_A_CHAPTER - 1) + place - 1]


class Search:
    def __init__(self, number: int) -> None:
        chapter, place = divmod(number - 1, PUZZLES_A_CHAPTER)
        size, pieces, moves = _recipe(number).split()
        self._width, self._height = map(int, size.split("x"))
        self._floor = "~" if pieces.startswith("~") else "."
        self._pieces, self._moves = "@H" + pieces.removeprefix("~"), int(moves)
        self._crumbles = ":" in pieces
        self._is_gentle, self._dice, self._effort = place < _GENTLE, Dice(number), 0
        self._most_effort = _EFFORTS[chapter] // (4 if self._is_gentle else 1)

    def find(self) -> list[str]:
        best = Candidate(-inf, "")
        while self._effort < self._most_effort or not best.tiles:
            best = max(best, self._climb())
        return self.cropped(self._rows(best.tiles))

    def cropped(self, rows: list[str]) -> list[str]:
        """Cut off empty edges that the puzzle can do without, so that its cells are larger."""
        moves = len(solve(room_of(rows)).route or ())
        for smaller in (rows[1:], rows[:-1], [r[1:] for r in rows], [r[:-1] for r in rows]):
            lost = Counter("".join(rows)) - Counter("".join(smaller))
            if (
                lost.keys() <= {"#", self._floor}
                and len(solve(room_of(smaller)).route or ()) == moves
            ):
                self._width = len(smaller[0])
                if self._judge("".join(smaller), -inf).is_sound:
                    return self.cropped(smaller)
        return rows

    def _climb(self) -> Candidate:
        """Give the best sound candidate on one climb from a random room."""
        dice, spare = self._dice, self._width * self._height - len(self._pieces)
        ground = ["#" if dice.chance(_WALL_SHARE) else self._floor for _ in range(spare)]
        now = best = Candidate(-inf, "")
        tiles, last_gain = "".join(dice.shuffled([*self._pieces, *ground])), 0
        for turn in count():
            if turn - last_gain > _PATIENCE:
                break
            new = self._score(tiles, now.score)
            last_gain = turn if new.score > now.score else last_gain
            now = new if new.score >= now.score else now
            best = max(best, new) if new.is_sound else best
            tiles = self._changed(now.tiles)
        return self._outcome(best, now)

    def _score(self, tiles: str, to_beat: float) -> Candidate:
        """Score a room during a climb."""
        return self._judge(tiles, to_beat)

    def _outcome(self, best: Candidate, last: Candidate) -> Candidate:
        return best

    def _changed(self, tiles: str) -> str:
        new, dice = list(tiles), self._dice
        for _ in range(1 + dice.below(3)):
            one, other = dice.below(len(new)), dice.below(len(new))
            if self._crumbles and new[one] in ".:" and dice.chance(0.3):
                new[one] = "." if new[one] == ":" else ":"
            elif new[one] in ("#", self._floor) and dice.chance(0.5):
                new[one] = "#" if new[one] == self._floor else self._floor
            else:
                new[one], new[other] = new[other], new[one]
        return "".join(new)

    def _rows(self, tiles: str) -> list[str]:
        return [tiles[first : first + self._width] for first in range(0, len(tiles), self._width)]

    def _judge(self, tiles: str, to_beat: float) -> Candidate:
        """Score a room. The slow tests can only lower a score, so a poor room is spared them."""
        maze = room_of(self._rows(tiles))
        problem = Problem(maze)
        graph = finish(explore(problem, _MOST_STATES))
        self._effort += len(graph.numbers) + len(tiles)
        if not (graph.is_whole and graph.goals):
            return Candidate(-1000, tiles)
        left, states, route = finish(moves_home(graph)), list(graph.numbers), [0]
        while left[route[-1]]:
            route.append(next(n for n in graph.onward[route[-1]] if left[n] == left[route[-1]] - 1))
        distances = distances_to_goals(problem, states)
        # A move is surprising if it leads away from the nearest goal, and risky if another loses.
        surprises = sum(distances[b] > distances[a] for a, b in pairwise(route))
        risks = sum(any(left[n] == UNREACHED for n in graph.onward[a]) for a in route)
        events = len(events_of([states[n] for n in route]))
        unused = len(maze.grid.cells) - tiles.count("#") - len({state.cell for state in states})
        score = min(surprises, self._moves / 3) + min(risks, 6) / 2 + events / 2 + log(len(states))
        score -= abs(left[0] - self._moves) + tiles.count("#") / 5 + unused * (self._floor == ".")
        is_thoughtless = not self._is_gentle and greed_wins(graph, distances)
        score -= 8 * is_thoughtless
        if score < to_beat:
            return Candidate(score, tiles)
        try:
            idle = finish(idle_parts(maze, left[0], 4 * _MOST_STATES))
        except TooManyStatesError:
            return Candidate(-1000, tiles)
        self._effort += len(states) * len(self._pieces) // 2
        score += _CRACK_WEIGHT * tiles.count(":")
        is_sound = not (idle or is_thoughtless) and self._crumbles == (":" in tiles)
        return Candidate(score - 4 * len(idle), tiles, is_sound)


class CrumbleSearch(Search):
    """A crack seldom matters by itself, so this climb keeps spare ones until its end."""

    def _score(self, tiles: str, to_beat: float) -> Candidate:
        if not (moves := self._fewest_moves(tiles)):
            return Candidate(-1000, tiles)
        cracks = [cell for cell, tile in enumerate(tiles) if tile == ":"]
        detour = moves - self._fewest_moves(tiles.replace(":", "."))
        score = min(detour, self._moves / 2) - abs(moves - self._moves) / 2
        if not detour:
            return Candidate(score + min(len(cracks), len(tiles) // 3) / 10 - _CRACK_WEIGHT, tiles)
        score += _CRACK_WEIGHT * len(cracks)
        for cell in cracks:
            if score >= to_beat and self._fewest_moves(_cleared(tiles, cell)) == moves:
                score -= _CRACK_WEIGHT
        return Candidate(score, tiles)

    def _outcome(self, best: Candidate, last: Candidate) -> Candidate:
        tiles, moves = last.tiles, self._fewest_moves(last.tiles)
        for cell, tile in enumerate(last.tiles):
            if tile in ":*" and self._fewest_moves(_cleared(tiles, cell)) == moves:
                tiles = _cleared(tiles, cell)
        return found if (found := self._judge(tiles, -inf)).is_sound else best

    def _fewest_moves(self, tiles: str) -> int:
        """Give 0 if there is no route, or if it takes too long to find."""
        self._effort += 3 * len(tiles)
        try:
            problem = Problem(room_of(self._rows(tiles)))
            return len(finish(shortest_states(problem, _MOST_CRUMBLING_STATES))[1:])
        except TooManyStatesError:
            return 0


def _cleared(tiles: str, cell: int) -> str:
    return f"{tiles[:cell]}.{tiles[cell + 1 :]}"


def distances_to_goals(problem: Problem, states: list[State]) -> list[int]:
    """Give each state's steps to the nearest item, or else home, with only walls in the way.

    Each item that is still missing counts as a long way, so that picking one up is never a setback.
    """
    maze, items = problem.maze, problem.maze.features.items
    maps = {cell: finish(distances_from(maze, cell)) for cell in (*items, maze.goal)}
    found = []
    for state in states:
        missing = {*items} - {*problem.held(state)} if items else ()
        nearest = min(maps[cell][state.cell] for cell in missing or maze.goals)
        found.append(nearest + len(missing) * maze.grid.size)
    return found


def greed_wins(graph: Graph, distances: list[int]) -> bool:
    """Tell whether always taking a move that ends nearest to a goal can win, with the best luck.

    This player never returns to an earlier state, and so does not go to and fro for ever.
    """
    stack, visits = [(0, frozenset([0]))], Counter[int]()
    while stack:
        state, been = stack.pop()
        if state in graph.goals:
            return True
        visits[state] += 1
        fresh = [n for n in graph.onward[state] if n not in been] if visits[state] < 20 else []
        nearest = min((distances[n] for n in fresh), default=0)
        stack += [(n, been | {n}) for n in fresh if distances[n] == nearest]
    return False


def trick_of(route: Sequence[State]) -> tuple[tuple[str, int], ...]:
    """Sum up a solution as its phases: what each changes on the board, and in how many moves."""
    changes = (events_of(move)[0] for move in pairwise(route))
    return tuple((change, len(list(moves))) for change, moves in groupby(changes))


def find(number: int) -> str:
    chapter, place = divmod(number - 1, PUZZLES_A_CHAPTER)
    search = CrumbleSearch if place and ":" in _recipe(number) else Search
    rows = search(number).find() if place else _FIRSTS[chapter].split()
    print(number, *rows, file=sys.stderr)
    return "\n".join([str(number), *rows])


def main() -> None:
    numbers = [int(word) for word in sys.argv[1:]] or list(range(1, PUZZLES + 1))
    blocks = _FILE.read_text().strip().split("\n\n") if _FILE.exists() else [""] * PUZZLES
    with Pool() as pool:
        for number, block in zip(numbers, pool.map(find, numbers, chunksize=1), strict=True):
            blocks[number - 1] = block
    _FILE.write_text("\n\n".join(blocks) + "\n")


if __name__ == "__main__":
    main()
