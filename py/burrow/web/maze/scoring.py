"""How each kind of puzzle is scored: what is at stake, what a win stores, and how it is told."""

from typing import NamedTuple

from burrow.maze.journey.worlds import LEVELS, LEVELS_A_WORLD, MOST_STARS, WORLDS, stars_for
from burrow.maze.playing.puzzle import DailyPuzzle, LevelPuzzle, NumberedPuzzle, Puzzle
from burrow.maze.puzzles.sixty import chapter_of
from burrow.messages import text
from burrow.query import encode_query
from burrow.web.control.clock import result_text
from burrow.web.control.daily import Daily
from burrow.web.control.fair_play import Stake, is_unhelped
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_BEFORE_HELP
from burrow.web.control.screen import Card
from burrow.web.maze import best_times
from burrow.web.maze.attempt import Attempt
from burrow.web.saved.dailies import Dailies
from burrow.web.saved.kinds import MAZE_PUZZLE_STARS, STARS
from burrow.web.saved.players import hats_earned
from burrow.web.saved.stars import award, stars_won


class Ending(NamedTuple):
    """The celebration of a finished world, or of a whole map."""

    heading: str
    words: str
    stars: str  # Such as "27 / 30".
    worlds: tuple[str, ...]  # Those whose scenery it shows.


class Scoring:
    """For a maze that sets no record, such as one that was opened or edited."""

    stake: Stake = ""
    daily: Daily | None = None

    def __init__(self, host: Host) -> None:
        self._host = host

    def note_win(self, attempt: Attempt) -> None:
        """Store whatever the win has earned."""

    def hint_question(self, attempt: Attempt) -> str:
        """The catalogue key of what is asked before a hint, if anything is."""
        return ASK_BEFORE_HELP

    def ending(self, attempt: Attempt) -> Ending | None:
        return None

    def is_best(self, attempt: Attempt) -> bool:
        """Whether the attempt holds the best time of its kind."""
        return False

    def stars(self, attempt: Attempt) -> int:
        return 0

    def introduction(self) -> str:
        """Said before the first move, ahead of how to steer."""
        return ""

    def reminder(self, attempt: Attempt) -> str:
        """Said while there is no news. If it is empty, the status line tells how to steer."""
        return ""

    def victory(self, attempt: Attempt) -> str:
        """The status line after a win."""
        moves, figures = attempt.walk.moves, attempt.figures
        parts = [text("maze.won", count=moves, time=result_text(attempt.clock.milliseconds))]
        if figures and figures.moves is not None:
            key = "maze.was_shortest" if moves == figures.moves else "maze.shortest_is"
            parts.append(text(key, moves=figures.moves))
        if self.is_best(attempt):
            parts.append(text("status.best_time"))
        return " ".join(filter(None, [*parts, self.cost_of_help(attempt)]))

    def cost_of_help(self, attempt: Attempt) -> str:
        is_told = self.stake == "time" and self.hint_question(attempt)
        return text("maze.helped") if is_told and attempt.helped else ""

    def card(self, attempt: Attempt) -> Card:
        time = result_text(attempt.clock.milliseconds)
        parts = time, _moves(attempt), self._highlight(attempt) or _par(attempt)
        return Card(text("card.maze"), " · ".join(filter(None, parts)))

    def _highlight(self, attempt: Attempt) -> str:
        return text("status.best_time") if self.is_best(attempt) else ""


class TimeScoring(Scoring):
    """Mazes that differ only in their seeds share one best time."""

    stake: Stake = "time"

    def note_win(self, attempt: Attempt) -> None:
        if is_unhelped(attempt):
            best_times.add(self._host.store, attempt.puzzle, attempt.clock.milliseconds)

    def is_best(self, attempt: Attempt) -> bool:
        best = best_times.best_for(self._host.store, attempt.puzzle)
        return is_unhelped(attempt) and best == attempt.clock.milliseconds

    def hint_question(self, attempt: Attempt) -> str:
        """A child on an easy maze, or anyone with no time to beat, is not told about records."""
        has_best = best_times.best_for(self._host.store, attempt.puzzle) is not None
        return ASK_BEFORE_HELP if has_best and attempt.puzzle.menu_choice != "easy" else ""


class DailyScoring(Scoring):
    """The day's result is the time of all its tries together, under any rules."""

    stake: Stake = "time"
    daily: Daily

    def __init__(self, host: Host, puzzle: DailyPuzzle) -> None:
        super().__init__(host)
        self._day, self.daily = puzzle.day, Daily(host, "maze", puzzle.day)

    def note_win(self, attempt: Attempt) -> None:
        walks = Dailies(self._host.store).games_of("maze", self._day)
        own = encode_query(attempt.address)
        under_other_rules = sum(row.ms for name, row in walks if name != own)
        self.daily.note_win(attempt.clock.milliseconds + under_other_rules, attempt.helped)

    def introduction(self) -> str:
        return self.daily.introduction

    def _highlight(self, attempt: Attempt) -> str:
        return self.daily.summary


class StarScoring(Scoring):
    """A level earns up to three stars, by its moves. The third needs a shortest route, unhelped."""

    def __init__(self, host: Host, puzzle: NumberedPuzzle) -> None:
        super().__init__(host)
        self._puzzle, self.stake = puzzle, "" if puzzle.is_guided else "star"
        self._kind = STARS if isinstance(puzzle, LevelPuzzle) else MAZE_PUZZLE_STARS

    def hint_question(self, attempt: Attempt) -> str:
        return "ask.help_level"

    def note_win(self, attempt: Attempt) -> None:
        store, number = self._host.store, self._puzzle.number
        hats, is_new = hats_earned(store), number not in stars_won(store, self._kind)
        award(store, number, self.stars(attempt), self._kind)
        attempt.new_hats = hats_earned(store)[len(hats) :]
        is_complete = stars_won(store, self._kind).keys() >= set(self._world_numbers)
        # Levels open in order, but puzzles are played in any, so their last proves nothing.
        is_last = number % LEVELS_A_WORLD == 0 and isinstance(self._puzzle, LevelPuzzle)
        attempt.ends_world = number <= LEVELS and (is_last or (is_new and is_complete))

    def ending(self, attempt: Attempt) -> Ending | None:
        if not attempt.ends_world:
            return None
        puzzle, won = self._puzzle, stars_won(self._host.store, self._kind)
        is_level, everything = isinstance(puzzle, LevelPuzzle), range(1, LEVELS + 1)
        is_all = won.keys() >= set(everything) or (is_level and puzzle.number == LEVELS)
        numbers = everything if is_all else self._world_numbers
        stars = f"{sum(won.get(number, 0) for number in numbers)} / {MOST_STARS * len(numbers)}"
        if is_all:
            key = f"ending.all_{puzzle.setting}s"
            return Ending(text(key), text(f"{key}_words"), stars, WORLDS)
        story = puzzle.world if is_level else chapter_of(puzzle.number)
        name = text(f"world.{story}" if is_level else f"maze_chapter.{story}")
        words = text(f"ending.{story}" if is_level else "ending.chapter")
        return Ending(text("ending.world", name=name), words, stars, (puzzle.world,))

    @property
    def _world_numbers(self) -> range:
        first = (self._puzzle.number - 1) // LEVELS_A_WORLD * LEVELS_A_WORLD + 1
        return range(first, first + LEVELS_A_WORLD)

    def stars(self, attempt: Attempt) -> int:
        """In the dark, the shortest route could only be found by luck, so moves are not counted."""
        if not (attempt.is_over and attempt.figures):
            return 0
        moves = 0 if attempt.maze.features.dark else attempt.walk.moves
        stars = stars_for(moves, attempt.figures.moves or 0)
        return min(stars, MOST_STARS - 1) if attempt.helped else stars

    def introduction(self) -> str:
        return self._puzzle.idea

    def reminder(self, attempt: Attempt) -> str:
        """Only the very first level tells how to steer."""
        return self.introduction() if self._puzzle.number > 1 or attempt.has_begun else ""

    def victory(self, attempt: Attempt) -> str:
        stars = self.stars(attempt)
        words = text("journey.won", stars=text("journey.stars", count=stars))
        return f"{words} {self._advice(attempt)}"

    def card(self, attempt: Attempt) -> Card:
        number, is_level = self._puzzle.number, isinstance(self._puzzle, LevelPuzzle)
        key = "card.journey" if number == LEVELS else "card.level"
        heading = text(key, level=number) if is_level else text("card.puzzle")
        prize = text("card.hat") if attempt.new_hats else ""
        return Card(heading, prize or self._advice(attempt), self.stars(attempt))

    def _advice(self, attempt: Attempt) -> str:
        """Say how the third star was earned, or else how it can be."""
        has_all = self.stars(attempt) == MOST_STARS
        if attempt.maze.features.dark:
            return text("journey.dark_won" if has_all else "journey.dark_unhelped")
        if has_all or attempt.figures is None:
            return text("maze.was_shortest")
        key = "journey.par_unhelped" if attempt.helped else "journey.par"
        return text(key, moves=attempt.figures.moves)


def scoring_for(puzzle: Puzzle, host: Host, *, keeps_times: bool) -> Scoring:
    """`keeps_times` is False in the playground, where a program may have shown the way."""
    if isinstance(puzzle, NumberedPuzzle):
        return StarScoring(host, puzzle)
    if puzzle.is_one_off or not keeps_times:
        return Scoring(host)
    return DailyScoring(host, puzzle) if isinstance(puzzle, DailyPuzzle) else TimeScoring(host)


def _par(attempt: Attempt) -> str:
    if attempt.figures is None or attempt.figures.moves is None:
        return ""
    is_shortest = attempt.walk.moves == attempt.figures.moves
    return text("card.shortest" if is_shortest else "card.par", moves=attempt.figures.moves)


def _moves(attempt: Attempt) -> str:
    return text("figures.moves", count=attempt.walk.moves)
