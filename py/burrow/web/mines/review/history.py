"""What a review knows about the game under review."""

from bisect import bisect_left
from itertools import pairwise

from burrow.mines.game import Game
from burrow.mines.reasoning.review import RISKY, Verdict
from burrow.mines.speed.waste import waste_in

_MOST_HESITATIONS = 3
_SHORTEST_HESITATION_MS = 1000


class History:
    """A game's moves, with the verdict on each and the time that the player took over it."""

    def __init__(self, game: Game, verdicts: list[Verdict]) -> None:
        self.game, self.verdicts = game, verdicts
        self._cached = game.after(0)  # What `after` last returned.
        times = [0, *(move.ms for move in game.moves)]
        self.waits = [after - before for before, after in pairwise(times)]  # In milliseconds.
        slow = [index for index, wait in enumerate(self.waits) if wait >= _SHORTEST_HESITATION_MS]
        # The indices of the moves that took longest, the slowest first.
        self.hesitations = tuple(sorted(slow, key=lambda n: -self.waits[n])[:_MOST_HESITATIONS])
        self.guesses = {index: v.kind for index, v in enumerate(verdicts) if v.kind in RISKY}
        self.waste = {} if game.settings.puzzle else waste_in(game)
        self._visits = game.path.visits()

    def __len__(self) -> int:
        return len(self.verdicts)

    def path_to(self, index: int) -> list[tuple[int, int]]:
        """Return the pointer's way from the move before to this one, as cells with their times.

        The times count from the move before. Without a recorded path, the way is straight.
        """
        last, move = self.game.moves[max(index - 1, 0)], self.game.moves[index]
        first, end = (bisect_left(self._visits, (ms, 0)) for ms in (last.ms, move.ms))
        way = [(last.ms, last.cell), *self._visits[first:end], (move.ms, move.cell)]
        return [(ms - last.ms, cell) for ms, cell in way]

    def after(self, made: int) -> Game:
        """Return the game as it stood after so many moves. The next call may change that object.

        Going forward replays only the moves since the last call, which keeps playback fast.
        """
        if len(self._cached.moves) > made:
            self._cached = self.game.after(0)
        for move in self.game.moves[len(self._cached.moves) : made]:
            self._cached.play(move)
        return self._cached
