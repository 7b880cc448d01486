"""A game in progress: played, with or without a hint; played for you; or paused."""

from collections.abc import Sequence

from burrow.messages import InputError, text
from burrow.mines.game import FLAGGED, OPEN, Action, Move
from burrow.mines.proofs.hints import Hint, find_hint
from burrow.mines.reasoning.autoplay import first_click, next_cells
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.web.control.commands import (
    AnyTask,
    Command,
    Message,
    Say,
    Task,
    WithHelp,
)
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_BEFORE_HELP, Waiting
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.commands import OnCell, Pause, Play, Step, Switch
from burrow.web.mines.modes.base import AtField
from burrow.web.mines.proof_walk import ProofWalk
from burrow.work import Work, no_work

_AUTOPLAY_SECONDS = 0.07  # A move.
_AUTOPLAY_MOVES = 400  # On a field with more cells than this, it makes several moves at a time.
HINT_STAGES = 3  # Whether a safe cell exists, where to look, and why.


class Playing(AtField):
    is_timed = True

    def __init__(
        self,
        host: Host,
        attempt: Attempt,
        odds: Odds | None = None,
        hint: Hint | None = None,
        hint_stage: int = 0,
        walk: ProofWalk | None = None,
    ) -> None:
        super().__init__(host, attempt)
        self.odds, self.hint, self.hint_stage, self.walk = odds, hint, hint_stage, walk

    def offers(self) -> dict[str, Command]:
        attempt = self.attempt
        odds = Switch("shows_odds", not attempt.shows_odds)
        offers = super().offers() | {
            "hint": self._next_hint_stage(),
            "odds": WithHelp(odds, ASK_BEFORE_HELP),
            "autoplay": WithHelp(Autoplaying(self.host, attempt), ASK_BEFORE_HELP),
            "flag_mode": Switch("flag_mode", not attempt.flag_mode),
        }
        if attempt.has_begun:
            offers["pause"] = Pause(True)
        return offers | self.walk.offers(self._with_walk, "hint") if self.walk else offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, Step):
            return self.offers().get("step_on" if event.moves > 0 else "step_back")
        if not isinstance(event, OnCell):
            return None
        move = Move(self._meaning(event), event.cell)
        if move.action == "chord" and not self.host.preferences.is_on("chording"):
            return None
        is_elsewhere = self.attempt.settings.start not in (None, move.cell)
        if self.attempt.is_undealt and is_elsewhere and self.attempt.game.targets(move):
            raise InputError("mines.start_here")
        return Play([move])

    def task(self) -> AnyTask | None:
        attempt = self.attempt
        if self.odds or not (attempt.shows_odds and attempt.game.has_begun):
            return None
        work = find_odds(attempt.known)
        return Task(work, self._with_odds, text("busy.thinking"), Switch("shows_odds", False))

    def _with_odds(self, odds: Odds) -> "Playing":
        return Playing(self.host, self.attempt, odds, self.hint, self.hint_stage, self.walk)

    def _with_walk(self, walk: ProofWalk | None) -> "Playing":
        if walk is None:
            return Playing(self.host, self.attempt, self.odds)
        return Playing(self.host, self.attempt, self.odds, self.hint, self.hint_stage, walk)

    def _meaning(self, event: OnCell) -> Action:
        action, game, preferences = event.action, self.attempt.game, self.host.preferences
        # The first tap always opens.
        is_swapped = event.how == "touch" and preferences.is_on("swap_touch") and game.has_begun
        if action == "open" and game.state[event.cell] == OPEN:
            return "chord"
        if event.how != "exact" and action != "chord" and self.attempt.flag_mode != is_swapped:
            action = "flag" if action == "open" else "open"
        return "mark" if action == "flag" and preferences.is_on("question_marks") else action

    def _next_hint_stage(self) -> Command:
        def show(hint: Hint) -> Command:
            stage = self.hint_stage % HINT_STAGES + 1
            walk = ProofWalk.of(hint.proof) if hint.proof and stage == HINT_STAGES else None
            return Playing(self.host, self.attempt, self.odds, hint, stage, walk)

        def search() -> Work[Hint]:
            return (yield from find_hint(self.attempt.game.position()))

        if self.attempt.is_undealt:
            return Say(Message(text("hint.first")))
        if self.hint:
            return show(self.hint)
        return WithHelp(Waiting(self, "busy.thinking", search(), show), ASK_BEFORE_HELP)


class Autoplaying(Playing):
    """Any move of the player's own takes over from it."""

    def __init__(
        self, host: Host, attempt: Attempt, plan: Sequence[Move] = (), odds: Odds | None = None
    ) -> None:
        super().__init__(host, attempt, odds)
        self._plan = plan  # Each `flag` is for a cell that should have one.

    def offers(self) -> dict[str, Command]:
        stop = Playing(self.host, self.attempt)
        offers = super().offers() | {"stop": stop, "back": stop}
        del offers["hint"], offers["autoplay"]
        return offers

    def task(self) -> AnyTask:
        if odds := super().task():
            return odds
        game, stop = self.attempt.game, Playing(self.host, self.attempt)
        plan = [move for move in self._plan if game.state[move.cell] != OPEN]
        if not game.has_begun:
            plan = [Move("open", first_click(game.settings))]
        if plan:
            return Task(no_work(plan), self._make, delay=_AUTOPLAY_SECONDS)
        return Task(self._think(), self._follow, text("busy.thinking"), stop)

    def _with_odds(self, odds: Odds) -> Playing:
        return Autoplaying(self.host, self.attempt, self._plan, odds)

    def _think(self) -> Work[list[Move]]:
        game = self.attempt.game
        known = Knowledge(game.position())
        safe = yield from next_cells(known)
        flags = [Move("flag", c) for c in cells_in(known.mines) if game.state[c] != FLAGGED]
        return flags + [Move("open", cell) for cell in safe]

    def _follow(self, plan: list[Move]) -> Command:
        return Autoplaying(self.host, self.attempt, plan, self.odds)

    def _make(self, plan: list[Move]) -> Command:
        state = self.attempt.game.state
        count, moves = 1 + len(state) // _AUTOPLAY_MOVES, []
        for move in plan[:count]:
            if move.action == "open" and state[move.cell] == FLAGGED:
                moves.append(Move("flag", move.cell))
            moves.append(move)
        return Play(moves, Autoplaying(self.host, self.attempt, plan[count:]))


class Paused(AtField):
    def offers(self) -> dict[str, Command]:
        resume = Pause(False)
        return super().offers() | {"resume": resume, "pause": resume, "back": resume}
