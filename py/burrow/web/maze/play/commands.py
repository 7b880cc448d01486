"""The commands that change a walk."""

from dataclasses import dataclass

from burrow.maze.figures import Figures
from burrow.maze.playing.puzzle import Puzzle
from burrow.query import encode_query
from burrow.web.maze.attempt import NO_WALK, Attempt
from burrow.web.maze.commands import MazeCommand, MazeGame


@dataclass
class Move(MazeCommand):
    record: str  # The moves, as `Walk.record` spells them.

    def execute(self, game: MazeGame) -> None:
        attempt = game.attempt
        assert attempt
        if self.record and not attempt.has_begun:
            game.note_first_move()
        attempt.move(self.record)
        game.cue = attempt.news
        if attempt.is_over:
            attempt.clock.run(False)
            if attempt.walk.result == "won":
                game.context.scoring(attempt.puzzle).note_win(attempt)
            game.fair_play.note_view(attempt)


@dataclass
class ShowHint(MazeCommand):
    figures: Figures

    def execute(self, game: MazeGame) -> None:
        assert game.attempt
        game.attempt.show_hint(self.figures)
        game.fair_play.note_hint(game.attempt)


@dataclass
class SetRules(MazeCommand):
    """Switch Three strikes or Fog. The rules are part of the address, so the walk moves there.

    A walk that is over stays as it ended, and a new one begins under the new rules. Switching back
    before any move shows the finished walk again.
    """

    puzzle: Puzzle

    def execute(self, game: MazeGame) -> None:
        puzzle, old = self.puzzle, game.attempt
        if old is None:
            game.go_to(puzzle)
            return
        game.leave()
        if puzzle != old.puzzle:
            is_back = puzzle == game.finished_puzzle and not old.has_begun
            if not is_back:
                self._save_at_new_address(game, old)
            if not old.is_over:
                game.games.forget(encode_query(old.address))
        if old.has_begun:
            game.finished_puzzle = old.puzzle if old.is_over else None
        game.resume(old.built._replace(puzzle=puzzle))
        game.return_to_walk()
        game.show_address()

    def _save_at_new_address(self, game: MazeGame, old: Attempt) -> None:
        name, daily = encode_query(self.puzzle.to_query()), game.context.scoring(old.puzzle).daily
        walk = NO_WALK if old.is_over else old.saved_under(self.puzzle)
        displaced = game.games.load(name)
        if displaced and displaced.moves and daily:
            daily.note_given_up(displaced.ms, helped=False)
        # Even an empty walk tells a daily's plain link which rules the player chose.
        if displaced or daily or game.is_worth_keeping(walk):
            game.games.save(name, walk)
