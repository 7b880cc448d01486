"""An attempt at a field: the game, its clock, and the switches that are saved with it."""

from collections.abc import Callable, Sequence
from functools import cached_property

from burrow.challenge import Challenge
from burrow.mines.field import Field
from burrow.mines.game import Game, Move
from burrow.mines.metrics import Score, score
from burrow.mines.pointer import PointerPath
from burrow.mines.position import Position
from burrow.mines.puzzles.puzzle import stars_for
from burrow.mines.race import RivalRun
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.settings import MinesSettings
from burrow.query import Query
from burrow.web.control.clock import Clock
from burrow.web.control.fair_play import Stake
from burrow.web.mines.board.marks import Marks
from burrow.web.saved.records import SavedGame

_NEW = SavedGame((), None, helped=False, ms=0)


def game_at(field: Field, position: Position) -> Game:
    """Return a game that begins at this position. The position's flags are its first moves."""
    game = Game(MinesSettings.for_field(field, position.opened))
    for cell in sorted(position.flags):
        game.play(Move("flag", cell))
    return game


def saved_from_file(game: Game) -> SavedGame:
    """A game from a file sets no record, since its moves may be anyone's."""
    ms = game.moves[-1].ms if game.moves else 0
    mines = sorted(game.field.mines) if game.field and game.moves else None
    return SavedGame(tuple(game.moves), mines, True, ms, result=game.result, path=game.path.spelled)


class Attempt:
    """`control/fair_play.py` explains the attributes by which an attempt is judged."""

    is_in_full_view = False
    must_be_unseen = True

    def __init__(
        self,
        settings: MinesSettings,
        saved: SavedGame | None,
        now: Callable[[], float],
        rival: Challenge | None = None,
    ) -> None:
        saved = saved or _NEW
        field = Field.on(settings.board, saved.mines) if saved.mines else None
        self.game = Game(settings, field)
        for move in saved.moves:
            self.game.play(move)
        self.game.path, self.rival = PointerPath(saved.path), rival
        self.clock = Clock(now, saved.ms)
        self.helped = saved.helped
        self.is_paused = saved.paused
        self.shows_odds = saved.shows_odds
        self.flag_mode = saved.flag_mode
        self.slips, self.hints = saved.slips, saved.hints
        self.pencil = dict(saved.pencil)  # The pencil that has marked each cell.
        self.hinted: Marks = {}  # What the last hint has proven, and the player has yet to play.
        self.fairness = ""  # For a puzzle from a file, what `progress.fairness_of` has found.
        self._hinted_at = -1  # The number of moves when the last hint was counted.
        self.is_best = False  # True if this attempt holds the best time of its result group.
        self.changed: list[int] = []  # The cells that the last move changed, nearest first.
        self.rival_run: RivalRun | None = None  # It is set once the field is dealt.
        self._knowledge: Knowledge | None = None

    @property
    def settings(self) -> MinesSettings:
        return self.game.settings

    @property
    def address(self) -> Query:
        return self.settings.to_query()

    @property
    def puzzle_name(self) -> str:
        """The name under which `FairPlay` remembers this field.

        It has only the size and the seed, because one seed lays much the same mines whatever their
        number, the first click and the dealing.
        """
        settings = self.settings
        if settings.layout is not None:
            return "opened"  # Opened fields never set a record, so they can share a name.
        return f"{settings.width}x{settings.height} {settings.seed}"

    @property
    def has_begun(self) -> bool:
        return self.game.has_begun and bool(self.game.moves)

    @property
    def is_undealt(self) -> bool:
        """Whether the mines are still to be laid, which happens at the first click."""
        return not self.game.has_begun and self.settings.layout is None

    @property
    def is_over(self) -> bool:
        return self.game.result != "playing"

    @property
    def is_opened(self) -> bool:
        return self.settings.layout is not None

    @property
    def stake(self) -> Stake:
        return "" if self.is_opened else "time"

    @property
    def stars(self) -> int:
        return stars_for(self.slips, self.hints)

    @cached_property
    def final_score(self) -> Score:
        """The score, to be read only once the game is over. It is cached, as it can be slow."""
        return score(self.game)

    @property
    def knowledge(self) -> Knowledge:
        """What can be deduced from the position. It is updated at each move, to save time."""
        self._knowledge = self._knowledge or Knowledge(self.game.position())
        return self._knowledge

    def set_flag_mode(self, is_on: bool) -> None:
        self.flag_mode = is_on

    def set_shows_odds(self, is_on: bool) -> None:
        self.shows_odds = is_on

    def set_fairness(self, fairness: str) -> None:
        self.fairness = fairness

    def set_hinted(self, marks: Marks) -> None:
        self.hinted = marks

    def toggle_pencil(self, cell: int, pencil: int) -> None:
        if self.pencil.pop(cell, None) != pencil:
            self.pencil[cell] = pencil

    def count_hint(self) -> None:
        """Asking again in the same position tells nothing new, and so costs nothing."""
        if self.settings.puzzle and self._hinted_at != len(self.game.moves):
            self.hints, self._hinted_at = self.hints + 1, len(self.game.moves)

    def add_path(self, path: Sequence[tuple[float, int]]) -> None:
        """Record the cells that the pointer crossed, each with how many seconds ago that was."""
        now = self.clock.milliseconds
        for seconds, cell in path if self.has_begun and not self.settings.puzzle else ():
            self.game.path.add(now - round(1000 * seconds), cell)

    def play(self, move: Move) -> None:
        changed = self.game.play(move._replace(ms=self.clock.milliseconds))
        self.changed += changed
        if self.hinted:
            self.hinted = {cell: mark for cell, mark in self.hinted.items() if cell not in changed}
        if self.pencil and move.action in ("open", "chord"):
            for cell in changed:
                self.pencil.pop(cell, None)
        if self._knowledge and move.action in ("open", "chord") and not self.is_over:
            for cell in changed:
                self._knowledge.see(cell, self.game.number(cell))
        if self.is_over:
            self.clock.stop_at(self.game.moves[-1].ms)

    def as_saved(self) -> SavedGame:
        game = self.game
        mines = sorted(game.field.mines) if game.field and game.moves else None
        switches = self.is_paused, self.shows_odds, self.flag_mode
        moves, ms = tuple(game.moves), self.clock.milliseconds
        saved = SavedGame(moves, mines, self.helped, ms, *switches, game.result)
        return saved._replace(
            slips=self.slips,
            hints=self.hints,
            pencil=tuple(self.pencil.items()),
            path=game.path.spelled,
        )
