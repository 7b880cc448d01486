"""The field beside the editor: at rest, or replaying a bot's game click by click."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from burrow.bots.playing import begun
from burrow.bots.trial import Trial
from burrow.maze.watching.values import Value
from burrow.messages import InputError, text
from burrow.mines.game import Game
from burrow.mines.proofs.hints import proof_if_any
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.review import RISKY, Verdict
from burrow.mines.settings import MinesSettings
from burrow.web.control.commands import AnyTask, Command, Message, Say, Task
from burrow.web.control.events import Event, Slide
from burrow.web.control.mode import Mode, Waiting
from burrow.web.mines.board.advice import verdict_marks, verdict_text
from burrow.web.mines.screen_parts import Notes
from burrow.web.mines.train.proof_cursor import ProofCursor
from burrow.work import no_work

_USUAL_SECONDS = 10  # How long a whole game takes to replay.
_LONGEST_PAUSE = 0.6  # Seconds between two clicks of a short game.


class BotCall(NamedTuple):
    """One call of the bot's `choose`."""

    line: int
    variables: list[Value]


class AtRest(Mode):
    def __init__(self, game: Game) -> None:
        self.game = game


class Dealing(Mode):
    """Deals the field and makes the first click. If that fails, the field stays covered."""

    def __init__(self, settings: MinesSettings) -> None:
        self.game = Game(settings)

    def task(self) -> AnyTask:
        return Task(begun(self.game.settings), AtRest, text("busy.dealing"), AtRest(self.game))


class Replaying(Mode):
    """At `index`, the bot is about to make that click. After its last, the game is shown whole."""

    def __init__(
        self, trial: Trial, index: int, is_playing: bool = False, cursor: ProofCursor | None = None
    ) -> None:
        self.trial, self.index, self.cursor = trial, min(index, len(trial.verdicts)), cursor
        self.is_playing = is_playing and not self.is_over

    @cached_property
    def game(self) -> Game:
        return self.trial.before(self.index)

    @property
    def is_over(self) -> bool:
        return self.index == len(self.trial.verdicts)

    @cached_property
    def call(self) -> BotCall:
        """At the end it is the call that failed, if one did, and otherwise the last."""
        recording = self.trial.recording
        index = self.index - (self.is_over and not recording.fault)
        try:
            return BotCall(*recording.call(index, self.game.board.size))
        except InputError:  # The program has forged its variables, which spoils only their view.
            return BotCall(0, [])

    @property
    def notes(self) -> Notes:
        if self.cursor:
            return self.cursor.notes(0, self.game.board)
        if verdict := self._verdict:
            click = text("bot.click", move=self.index + 1, cell=verdict.cell)
            words = f"{click} {verdict_text(verdict, self.game.board)}"
            is_bad = verdict.kind in ("needless", "mistake")
            return Notes(
                Message(words, "bad" if is_bad else "note"),
                verdict_marks(verdict),
                focus=verdict.cell,
            )
        if fault := self.trial.recording.fault:
            return Notes(Message(fault, "bad"), {})
        kinds = Counter[str](verdict.kind for verdict in self.trial.verdicts)
        summary = text("review.summary", **{kind: kinds[kind] for kind in ("safe", *RISKY)})
        words = f"{text(f'bot.{self.game.result}')} {summary}"
        return Notes(Message(words, "good" if self.game.result == "won" else "bad"), {})

    @property
    def _verdict(self) -> Verdict | None:
        return None if self.is_over else self.trial.verdicts[self.index]

    def offers(self) -> dict[str, Command]:
        trial, index = self.trial, self.index
        offers: dict[str, Command] = {
            "pause": Replaying(trial, index),
            "play": Replaying(trial, 0 if self.is_over else index, is_playing=True),
        }
        offers["play_or_pause"] = offers["pause" if self.is_playing else "play"]
        if index:
            offers["step_back"] = Replaying(trial, index - 1)
        if not self.is_over:
            offers["step"] = Replaying(trial, index + 1)
        if guesses := [n for n, verdict in enumerate(trial.verdicts) if verdict.kind in RISKY]:
            offers["next_guess"] = Replaying(
                trial, next((n for n in guesses if n > index), guesses[0])
            )
        if self.cursor:
            offers["why"] = self.cursor.offers(self._with_cursor, "why")["why"]
        elif (verdict := self._verdict) and (safe := verdict.safe_instead or verdict.proven):
            proving = proof_if_any(self.game.position(), safe)
            offers["why"] = Waiting(
                self._with_cursor(None), "busy.thinking", proving, self._explain
            )
        return offers

    def on_board(self, event: Event) -> Command | None:
        return Replaying(self.trial, event.value) if isinstance(event, Slide) else None

    def task(self) -> AnyTask | None:
        if not self.is_playing:
            return None
        delay = min(_USUAL_SECONDS / len(self.trial.verdicts), _LONGEST_PAUSE)
        return Task(
            no_work(None), lambda _: Replaying(self.trial, self.index + 1, True), delay=delay
        )

    def _with_cursor(self, cursor: ProofCursor | None) -> "Replaying":
        return Replaying(self.trial, self.index, cursor=cursor)

    def _explain(self, proof: Proof | None) -> Command:
        return (
            self._with_cursor(ProofCursor.of(proof))
            if proof
            else Say(Message(text("proof.too_long")))
        )
