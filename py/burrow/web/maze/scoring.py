"""How each kind of puzzle is scored: what is at stake, what a win stores, and how it is told."""

from burrow.maze.journey.worlds import LEVELS, MOST_STARS, stars_for
from burrow.maze.playing.puzzle import DailyPuzzle, LevelPuzzle, Puzzle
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
from burrow.web.saved.stars import award


class Scoring:
    """For a maze that sets no record, such as one that was opened or edited."""

    stake: Stake = ""
    daily: Daily | None = None
    hint_question = ASK_BEFORE_HELP  # The catalogue key of what is asked before a hint.

    def __init__(self, host: Host) -> None:
        self._host = host

    def note_win(self, attempt: Attempt) -> None:
        """Store whatever the win has earned."""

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
        if figures:
            key = "maze.was_shortest" if moves == figures.moves else "maze.shortest_is"
            parts.append(text(key, moves=figures.moves))
        if self.is_best(attempt):
            parts.append(text("status.best_time"))
        return " ".join(filter(None, [*parts, self.cost_of_help(attempt)]))

    def cost_of_help(self, attempt: Attempt) -> str:
        return text("maze.helped") if self.stake == "time" and attempt.helped else ""

    def card(self, attempt: Attempt) -> Card:
        time = result_text(attempt.clock.milliseconds)
        return Card(text("card.maze"), f"{time} · {self._highlight(attempt) or _moves(attempt)}")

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

    hint_question = "ask.help_level"

    def __init__(self, host: Host, puzzle: LevelPuzzle) -> None:
        super().__init__(host)
        self._puzzle, self.stake = puzzle, "" if puzzle.is_guided else "star"

    def note_win(self, attempt: Attempt) -> None:
        award(self._host.store, self._puzzle.level, self.stars(attempt))

    def stars(self, attempt: Attempt) -> int:
        if not (attempt.is_over and attempt.figures):
            return 0
        stars = stars_for(attempt.walk.moves, attempt.figures.moves or 0)
        return min(stars, MOST_STARS - 1) if attempt.helped else stars

    def introduction(self) -> str:
        return text(f"idea.{self._puzzle.world}")

    def reminder(self, attempt: Attempt) -> str:
        """Only the very first level tells how to steer."""
        return self.introduction() if self._puzzle.level > 1 or attempt.has_begun else ""

    def victory(self, attempt: Attempt) -> str:
        stars = self.stars(attempt)
        words = text("journey.won", stars=text("journey.stars", count=stars))
        if stars == MOST_STARS or attempt.figures is None:
            return f"{words} {text('maze.was_shortest')}"
        key = "journey.par_unhelped" if attempt.helped else "journey.par"
        return f"{words} {text(key, moves=attempt.figures.moves)}"

    def card(self, attempt: Attempt) -> Card:
        level = self._puzzle.level
        heading = text("card.journey" if level == LEVELS else "card.level", level=level)
        return Card(heading, _moves(attempt), self.stars(attempt))


def scoring_for(puzzle: Puzzle, host: Host, *, keeps_times: bool) -> Scoring:
    """`keeps_times` is False in the playground, where a program may have shown the way."""
    if isinstance(puzzle, LevelPuzzle):
        return StarScoring(host, puzzle)
    if puzzle.is_one_off or not keeps_times:
        return Scoring(host)
    return DailyScoring(host, puzzle) if isinstance(puzzle, DailyPuzzle) else TimeScoring(host)


def _moves(attempt: Attempt) -> str:
    return text("figures.moves", count=attempt.walk.moves)
