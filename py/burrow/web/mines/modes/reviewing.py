"""Going through a game move by move, with the verdict on each and its reason."""

import copy
from itertools import pairwise

from burrow.mines.game import Game
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.review import RISKY, Verdict, review
from burrow.mines.training.misses import reason_for
from burrow.query import Query
from burrow.web.control.commands import (
    AnyTask,
    Command,
    Task,
)
from burrow.web.control.events import Event, Slide
from burrow.web.control.mode import Mode, Waiting
from burrow.web.mines.attempt import game_at
from burrow.web.mines.commands import Load, Step, TakeBack
from burrow.web.mines.modes.base import AtField
from burrow.web.mines.proof_walk import ProofWalk
from burrow.work import no_work

_HESITATIONS = 3
_SHORTEST_HESITATION = 1000  # Milliseconds.


class Reviewing(AtField):
    """Shows the field after `made` moves, and the verdict on the one to come."""

    def __init__(self, behind: AtField, verdicts: list[Verdict], made: int) -> None:
        super().__init__(behind.host, behind.attempt)
        self._behind, self.verdicts, self.made = behind, verdicts, made
        self.is_playing = False
        self.proof: Proof | None = None
        self.walk: ProofWalk | None = None
        self._has_looked = False  # For a proof.
        self._replay = [self.attempt.game.after(0)]  # Shared with its copies.
        times = [0, *(move.ms for move in self.attempt.game.moves)]
        self.waits = [after - before for before, after in pairwise(times)]  # Before each move.
        long = [made for made, wait in enumerate(self.waits) if wait >= _SHORTEST_HESITATION]
        self.hesitations = sorted(long, key=lambda made: -self.waits[made])[:_HESITATIONS]

    @property
    def game(self) -> Game:
        """As it stood. Stepping on needs only the moves since."""
        game, moves = self._replay[0], self.attempt.game.moves
        if len(game.moves) > self.made:
            game = self._replay[0] = self.attempt.game.after(0)
        for move in moves[len(game.moves) : self.made]:
            game.play(move)
        return game

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | {"done": self._behind, "back": self._behind}
        is_at_end = self.made == len(self.verdicts)
        offers["hold" if self.is_playing else "play"] = self._at(
            0 if is_at_end else self.made, is_playing=not self.is_playing
        )
        risky = [made for made, verdict in enumerate(self.verdicts) if verdict.kind in RISKY]
        if others := sorted({*risky, *self.hesitations} - {self.made}):
            offers["next_moment"] = self._at(next((n for n in others if n > self.made), others[0]))
        if self.made > 0:
            offers["earlier"] = self._at(self.made - 1)
        if not is_at_end:
            offers["later"] = self._at(self.made + 1)
        if self.attempt.game.result == "lost":
            offers["undo"] = TakeBack()
        if self.walk:
            return offers | self.walk.offers(self._with_walk, "why")
        return offers | {"why": self._with_walk(ProofWalk.of(self.proof))} if self.proof else offers

    def submit(self, action: str, values: Query) -> Command | None:
        if action != "retry":
            return super().submit(action, values)
        # At its own address, so that the game itself is kept. Its first opening is given.
        game, last = self.attempt.game, len(self.verdicts) - self.attempt.is_over
        first = next((n + 1 for n, v in enumerate(self.verdicts) if v.kind == "first"), 0)
        before = game.after(min(max(self.made, first), last))
        assert game.field
        return Load(game_at(game.field, before.position()), is_afresh=True)

    def on_board(self, event: Event) -> Command | None:
        match event:
            case Slide(made):
                return self._at(made)
            case Step(steps) if self.walk:
                return self.offers().get("step_on" if steps > 0 else "step_back")
            case Step(moves):
                return self._at(self.made + moves)
        return None

    def task(self) -> AnyTask | None:
        made = self.made
        if made == len(self.verdicts):
            return None
        if self.is_playing:
            onward = self._at(made + 1, is_playing=made + 1 < len(self.verdicts))
            return Task(no_work(onward), lambda mode: mode, delay=max(self.waits[made], 1) / 1000)
        if self._has_looked:
            return None
        return Task(reason_for(self.game, self.verdicts[made]), self._with_proof)

    def _at(self, made: int, is_playing: bool = False) -> "Reviewing":
        mode = copy.copy(self)
        mode.made, mode.is_playing = min(max(made, 0), len(self.verdicts)), is_playing
        mode.proof, mode.walk, mode._has_looked = None, None, False
        return mode

    def _with_proof(self, proof: Proof | None) -> "Reviewing":
        mode = copy.copy(self)
        mode.proof, mode._has_looked = proof, True
        return mode

    def _with_walk(self, walk: ProofWalk | None) -> "Reviewing":
        mode = copy.copy(self)
        mode.walk = walk
        return mode


def reviewing(behind: AtField) -> Mode:
    """Opens on the move that lost, or else on the summary."""
    game = behind.attempt.game
    made = len(game.moves) - (game.result == "lost")
    return Waiting(behind, "busy.thinking", review(game), lambda v: Reviewing(behind, v, made))
