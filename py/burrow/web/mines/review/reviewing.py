"""Going through a game move by move, with the verdict on each move and the reason for it."""

from collections import Counter
from typing import NamedTuple

from burrow.messages import listed, text
from burrow.mines.game import Game
from burrow.mines.metrics import score
from burrow.mines.proofs.proof import Proof
from burrow.mines.proofs.reasons import reason_for
from burrow.mines.reasoning.review import RISKY, Verdict, review
from burrow.mines.speed.waste import WASTES
from burrow.query import Query
from burrow.web.control.clock import result_text
from burrow.web.control.commands import All, AnyTask, Command, Message, Prefer, Say, Task
from burrow.web.control.events import Event, Slide
from burrow.web.control.mode import Mode, Waiting
from burrow.web.mines.attempt import game_at
from burrow.web.mines.board.advice import verdict_marks, verdict_text
from burrow.web.mines.board.marks import marked
from burrow.web.mines.commands import ArrowKey, LoadGame, TakeBack
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.play.results import estimate_text
from burrow.web.mines.review.history import History
from burrow.web.mines.screen_parts import WASTE_SIGNS, ModeScreen, Notes, Timeline, Trail
from burrow.web.mines.train.proof_cursor import ProofCursor, pattern_name
from burrow.work import Work, no_work

_SPEEDS = {"normal": 1, "double": 2, "fourfold": 4, "quarter": 0.25, "half": 0.5}


class _Explanation(NamedTuple):
    """The outcome of looking for a proof that explains the verdict on a move."""

    proof: Proof | None
    cursor: ProofCursor | None = None  # It is set while the player steps through the proof.
    shown: int = 0  # The bit set of the cells that the proofs before that one have decided.


def reviewing(behind: MinesMode, other: Game | None = None) -> Mode:
    """Judge every move, and then open the review on the losing move, or else on the summary.

    `other` is a friend's game on the same field. That one plays from its start.
    """
    game = other or behind.attempt.game
    made = 0 if other else len(game.moves) - (game.result == "lost")

    def begin(verdicts: list[Verdict]) -> Command:
        return Reviewing(behind, History(game, verdicts), made, is_playing=bool(other))

    return Waiting(behind, "busy.thinking", review(game), begin)


class Reviewing(MinesMode):
    """Shows the field after `made` moves, and the verdict on the move that came next.

    `behind` is the mode to which Done returns. While `is_playing`, the moves follow by themselves.
    """

    def __init__(
        self,
        behind: MinesMode,
        history: History,
        made: int,
        is_playing: bool = False,
        explanation: _Explanation | None = None,
    ) -> None:
        super().__init__(behind.host, behind.attempt)
        self._behind, self._history = behind, history
        self._made, self._is_playing = min(max(made, 0), len(history)), is_playing
        self._is_at_end = self._made == len(history)
        self._has_searched = explanation is not None
        self._proof, self._cursor, self._shown = explanation or _Explanation(None)

    @property
    def game(self) -> Game:
        return self._history.after(self._made)

    @property
    def _speed(self) -> str:
        chosen = self.host.preferences.get("replay_speed")
        return chosen if chosen in _SPEEDS else next(iter(_SPEEDS))

    def offers(self) -> dict[str, Command]:
        made, history = self._made, self._history
        offers = super().offers() | {"done": self._behind, "back": self._behind}
        offers["hold" if self._is_playing else "play"] = self._at(
            0 if self._is_at_end else made, is_playing=not self._is_playing
        )
        if moments := sorted({*history.guesses, *history.hesitations, *history.waste} - {made}):
            offers["next_moment"] = self._at(next((n for n in moments if n > made), moments[0]))
        if made > 0:
            offers["earlier"] = self._at(made - 1)
        if not self._is_at_end:
            offers["later"] = self._at(made + 1)
        speeds = list(_SPEEDS)
        offers["replay_speed"] = Prefer(
            "replay_speed", speeds[(speeds.index(self._speed) + 1) % len(speeds)]
        )
        if history.game.result == "lost":
            offers["undo"] = TakeBack()
        if self._cursor:
            offers |= self._cursor.offers(self._with_cursor, "why")
            if self._cursor.is_at_end and (onward := self._next_proof(self._cursor.proof)):
                offers["step_on"] = offers["why"] = onward
        elif self._proof:
            offers["why"] = self._with_cursor(ProofCursor.of(self._proof))
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        return self._retry() if action == "retry" else super().submit(action, values)

    def on_board(self, event: Event) -> Command | None:
        match event:
            case Slide(made):
                return self._at(made)
            case ArrowKey(direction) if self._cursor:
                return self.offers().get("step_on" if direction > 0 else "step_back")
            case ArrowKey(direction):
                return self._at(self._made + direction)
        return None

    def task(self) -> AnyTask | None:
        """In playback, wait as long as the player did. Otherwise, look for the verdict's proof."""
        made, history = self._made, self._history
        if self._is_at_end or self._has_searched:
            return None
        if self._is_playing:
            onward = self._at(made + 1, is_playing=made + 1 < len(history))
            seconds = max(history.waits[made], 1) / 1000 / _SPEEDS[self._speed]
            return Task(no_work(onward), lambda mode: mode, delay=seconds)
        return Task(reason_for(self.game.position(), history.verdicts[made]), self._with_proof)

    def screen_part(self) -> ModeScreen:
        history = self._history
        if self._cursor:
            part = self._cursor.screen_part(self.game.position())
            ticks = marked(self._shown & history.verdicts[self._made].safe_instead, "safe")
            part = part._replace(notes=part.notes._replace(marks=ticks | part.notes.marks))
            if self._cursor.is_at_end and self._next_proof(self._cursor.proof):
                part = part._replace(labels={"step_on": "next_proof"})
        else:
            notes = self._summary() if self._is_at_end else self._move_notes()
            part = ModeScreen(notes, name="reviewing")
        return part._replace(
            shown_buttons=("why", "retry", "hold" if self._is_playing else "play"),
            labels={**part.labels, "replay_speed": f"speed_{self._speed}"},
            timeline=Timeline(
                self._made, len(history), history.guesses, history.hesitations, history.waste
            ),
            trail=None if self._is_at_end or self._cursor else self._trail(),
        )

    def _trail(self) -> Trail:
        way, speed = self._history.path_to(self._made), _SPEEDS[self._speed]
        return Trail([(ms / speed, cell) for ms, cell in way], self._is_playing)

    def _retry(self) -> Command:
        """Play on from the position on show, as a new game, so that the reviewed game is kept.

        The new game starts no earlier than the first click's opening, and before the last move.
        """
        game, verdicts = self._history.game, self._history.verdicts
        earliest = next((n + 1 for n, v in enumerate(verdicts) if v.kind == "first"), 0)
        latest = len(verdicts) - (game.result != "playing")
        before = game.after(min(max(self._made, earliest), latest))
        assert game.field
        return LoadGame(game_at(game.field, before.position()), is_afresh=True)

    def _at(self, made: int, is_playing: bool = False) -> "Reviewing":
        return Reviewing(self._behind, self._history, made, is_playing)

    def _with_proof(
        self, proof: Proof | None, cursor: ProofCursor | None = None, shown: int = 0
    ) -> "Reviewing":
        explanation = _Explanation(proof, cursor, shown)
        return Reviewing(self._behind, self._history, self._made, explanation=explanation)

    def _with_cursor(self, cursor: ProofCursor | None) -> "Reviewing":
        return self._with_proof(self._proof, cursor, self._shown if cursor else 0)

    def _next_proof(self, ended: Proof) -> Command | None:
        """Go on to the proof of another ticked cell, until every tick is explained."""
        verdict, last = self._history.verdicts[self._made], ended.steps[-1]
        shown = self._shown | last.safe | last.mines
        if not verdict.safe_instead & ~shown:
            return None

        def search() -> Work[Proof | None]:  # As a generator, it costs nothing until it is needed.
            return (yield from reason_for(self.game.position(), verdict, shown))

        def begin(proof: Proof | None) -> Command:
            if proof is None:
                return All(self._with_cursor(None), Say(Message(text("proof.too_long"), "note")))
            return self._with_proof(self._proof, ProofCursor.of(proof), shown)

        return Waiting(self, "busy.thinking", search(), begin)

    def _summary(self) -> Notes:
        kinds: Counter[str] = Counter(verdict.kind for verdict in self._history.verdicts)
        parts = [text("review.summary", **{kind: kinds[kind] for kind in ("safe", *RISKY)})]
        if seconds := [self._seconds_before(index) for index in self._history.hesitations]:
            parts.append(text("review.pauses", seconds=listed(seconds)))
        if not (game := self._history.game).settings.puzzle:
            wastes = Counter(self._history.waste.values())
            parts += [
                f"{WASTE_SIGNS[k]}\N{NO-BREAK SPACE}{text(f'waste.{k}s', count=wastes[k])}"
                for k in WASTES
            ]
            parts += [estimate_text(score(game))] if game.result == "lost" else []
        return Notes(Message(" ".join(parts).strip(), "note"), {})

    def _move_notes(self) -> Notes:
        made, history = self._made, self._history
        verdict, move = history.verdicts[made], history.game.moves[made]
        place = text("review.move", move=made + 1, moves=len(history))
        if self._is_playing:
            return Notes(Message(f"{place} {result_text(move.ms)}"), marked(1 << move.cell, "move"))
        is_flag = move.action in ("flag", "mark")
        parts = [place, text("judged.flag") if is_flag else verdict_text(verdict, self.game.board)]
        if self._proof:
            parts.append(text("review.reason", name=pattern_name(self._proof, self.game.board)))
        if waste := history.waste.get(made):
            parts.append(text(f"waste.{waste}"))
        if made in history.hesitations:
            parts.append(text("review.paused", seconds=self._seconds_before(made)))
        return Notes(Message(" ".join(parts), "note"), verdict_marks(verdict), focus=verdict.cell)

    def _seconds_before(self, index: int) -> str:
        return f"{self._history.waits[index] / 1000:.1f}"
