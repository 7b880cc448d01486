"""A game in progress, played by the player or by autoplay.

Hints, autoplay and the strict rule are imported on first use, which keeps them out of start-up.
"""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from burrow.messages import InputError, text
from burrow.mines.bits import cells_in
from burrow.mines.game import FLAGGED, OPEN, Action, Move
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.web.control.commands import All, AnyTask, Call, Command, Message, Say, Task, WithHelp
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_BEFORE_HELP, Waiting
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.board.marks import marked, odds_marks
from burrow.web.mines.commands import ArrowKey, IdleClick, OnCell, OnCount, Pause, Play, Slip
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.play.status import last_move_text, slip_text, status_text
from burrow.web.mines.play.thinking import Pencilling, Supposing
from burrow.web.mines.puzzles.progress import fairness_of
from burrow.web.mines.screen_parts import ModeScreen, Notes
from burrow.work import Work, no_work

if TYPE_CHECKING:
    from burrow.mines.proofs.hints import Hint
    from burrow.mines.reasoning.certainty import Ruling
    from burrow.web.mines.play.hints import ShownHint
    from burrow.web.mines.train.proof_cursor import ProofCursor

_AUTOPLAY_SECONDS = 0.07  # The time between two turns of autoplay.
# In each turn, autoplay makes one more move for every so many cells, so large fields end sooner.
_CELLS_PER_EXTRA_MOVE = 400


class Playing(MinesMode):
    """The player makes the moves. Each move leads to a new `Playing`, without odds or a hint."""

    is_timed = True

    def __init__(
        self,
        host: Host,
        attempt: Attempt,
        odds: Odds | None = None,
        hint: "ShownHint | None" = None,
        slip: Move | None = None,
    ) -> None:
        super().__init__(host, attempt)
        self.odds, self.hint = odds, hint
        self._slip = slip  # The move that the strict rule has just refused.

    def offers(self) -> dict[str, Command]:
        attempt = self.attempt
        offers = super().offers() | {
            "hint": self._next_hint_stage(),
            "flag_mode": Call(partial(attempt.set_flag_mode, not attempt.flag_mode)),
            "pencil": Pencilling(resting := Playing(self.host, attempt, self.odds)),
            "suppose": Supposing(resting),
        }
        if not attempt.settings.puzzle:
            offers["odds"] = WithHelp(self._show_odds(not attempt.shows_odds), ASK_BEFORE_HELP)
            offers["autoplay"] = WithHelp(Autoplaying(self.host, attempt), ASK_BEFORE_HELP)
            if attempt.has_begun:
                offers["pause"] = Pause(True)
        if self.hint and self.hint.cursor:
            offers |= self.hint.cursor.offers(self._with_cursor, "hint")
        return offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, ArrowKey):
            return self.offers().get("step_on" if event.direction > 0 else "step_back")
        if isinstance(event, OnCount):
            return self._open_region(event.region)
        if isinstance(event, IdleClick):
            return self._idle(event.cell)
        if not isinstance(event, OnCell):
            return None
        command = self._move(Move(self._action_of(event), event.cell))
        return command and All(Call(partial(self.attempt.add_path, event.path)), command)

    def _idle(self, cell: int) -> Command | None:
        """Such a click is recorded only so that it is counted, which a puzzle has no use for."""
        is_counted = self.attempt.has_begun and not self.attempt.settings.puzzle
        return Play([Move("idle", cell)]) if is_counted else None

    def _move(self, move: Move) -> Command | None:
        is_flag_on_number = move.action in ("flag", "mark") and self.game.state[move.cell] == OPEN
        may_chord = self.host.preferences.is_on("chording")
        if is_flag_on_number or (move.action == "chord" and not may_chord):
            return self._idle(move.cell)
        is_elsewhere = self.attempt.settings.start not in (None, move.cell)
        if self.attempt.is_undealt and is_elsewhere and self.attempt.game.targets(move):
            raise InputError("mines.start_here")
        return self._under_strict_rule(move) if self.attempt.settings.strict else Play([move])

    def _open_region(self, region: int) -> Command | None:
        """Open the rest of a region whose mines are all flagged, as a chord does for a number."""
        game = self.attempt.game
        cells = game.board.regions[region].cells
        flags = sum(game.state[cell] == FLAGGED for cell in cells)
        if flags != game.position().counts[region] or not self.host.preferences.is_on("chording"):
            return None
        return Play([Move("open", cell) for cell in cells if game.state[cell] < FLAGGED])

    def _under_strict_rule(self, move: Move) -> Command:
        """Make the move only if it is proven. Every flag is then proven, and so is every chord."""
        game, play = self.attempt.game, Play([move])
        as_mine = game.would_flag(move)
        if self.attempt.is_undealt and as_mine:
            raise InputError("strict.open_first")
        if self.attempt.is_undealt or not (
            as_mine or (move.action == "open" and game.targets(move))
        ):
            return play

        def follow(ruling: "Ruling") -> Command:
            # A puzzle from a file may leave no choice but to guess.
            if ruling in ("proven", "unknown") or (ruling == "guess" and not as_mine):
                return play
            refused = Playing(self.host, self.attempt, self.odds, slip=move)
            return refused if move == self._slip else All(Slip(), refused)

        from burrow.mines.reasoning.certainty import rule_on

        work = rule_on(self.attempt.knowledge, move.cell, as_mine)
        return Waiting(self, "busy.thinking", work, follow)

    def task(self) -> AnyTask | None:
        """Check a puzzle from a file, or work out the odds if they are on and not known yet."""
        attempt, puzzle = self.attempt, self.attempt.settings.puzzle
        if puzzle and not (puzzle.chapter or attempt.fairness):
            return Task(
                fairness_of(puzzle), lambda found: Call(partial(attempt.set_fairness, found))
            )
        if self.odds or not (attempt.shows_odds and attempt.game.has_begun):
            return None
        work = find_odds(attempt.knowledge)
        return Task(work, self._with_odds, text("busy.thinking"), otherwise=self._show_odds(False))

    def screen_part(self) -> ModeScreen:
        attempt, hint, start = self.attempt, self.hint, self.attempt.settings.start
        if hint and hint.cursor:
            return hint.cursor.screen_part(attempt.game.position())
        marks, other_risk = odds_marks(self.odds) if self.odds and attempt.shows_odds else ({}, "")
        if attempt.hinted:
            marks = marks | attempt.hinted
        if attempt.is_undealt and start is not None:
            marks = marked(1 << start, "start")
        if hint:
            notes = hint.notes(attempt.game.position())
            notes = notes._replace(marks=marks | notes.marks, other_risk=other_risk)
        elif self._slip:
            marks |= marked(1 << self._slip.cell, "slip")
            notes = Notes(Message(slip_text(self._slip, attempt), "bad"), marks, other_risk)
        else:
            status = Message(status_text(self, other_risk))
            notes = Notes(status, marks, other_risk, spoken=last_move_text(attempt))
            notes = notes._replace(focus=start) if attempt.is_undealt else notes
        return ModeScreen(notes, labels={"hint": hint.button_label} if hint else {})

    def _action_of(self, event: OnCell) -> Action:
        """Decide what the input means, given flag mode and the player's preferences."""
        action, game, preferences = event.action, self.attempt.game, self.host.preferences
        if action == "open" and game.state[event.cell] == OPEN:
            return "chord"
        # The preference does not apply to the first tap, which would otherwise set a flag.
        is_touch = event.input_kind == "touch"
        swaps_touch = (
            is_touch
            and preferences.is_on("swap_touch")
            and (game.has_begun or bool(game.board.regions))
        )
        is_swapped = event.input_kind != "exact" and self.attempt.flag_mode != swaps_touch
        if is_swapped and action != "chord":
            action = "flag" if action == "open" else "open"
        return "mark" if action == "flag" and preferences.is_on("question_marks") else action

    def _show_odds(self, is_on: bool) -> Command:
        return Call(partial(self.attempt.set_shows_odds, is_on))

    def _with_odds(self, odds: Odds) -> "Playing":
        return Playing(self.host, self.attempt, odds, self.hint)

    def _with_hint(self, hint: "ShownHint | None") -> Command:
        mode = Playing(self.host, self.attempt, self.odds, hint)
        if hint and hint.cursor and hint.cursor.is_at_end:
            marks = hint.conclusion(self.attempt.game.position())
            return All(Call(partial(self.attempt.set_hinted, marks)), mode)
        return mode

    def _with_cursor(self, cursor: "ProofCursor | None") -> Command:
        """Move to another step of the hint's proof. With no cursor, the hint is put away."""
        return self._with_hint(self.hint._replace(cursor=cursor) if self.hint and cursor else None)

    def _next_hint_stage(self) -> Command:
        def search() -> "Work[Hint]":  # As a generator, it costs nothing until Hint is pressed.
            from burrow.mines.proofs.hints import find_hint

            return (yield from find_hint(self.attempt.game.position()))

        if self.attempt.is_undealt:
            return Say(Message(text("hint.first")))
        if self.hint:
            return self._with_hint(self.hint.next_stage())
        return WithHelp(Waiting(self, "busy.thinking", search(), self._show_hint), ASK_BEFORE_HELP)

    def _show_hint(self, hint: "Hint") -> Command:
        from burrow.web.mines.play.hints import ShownHint

        shown = ShownHint.of(hint, is_puzzle=bool(self.attempt.settings.puzzle))
        return All(Call(self.attempt.count_hint), self._with_hint(shown))


class Autoplaying(Playing):
    """The computer makes the moves, until the player presses Stop or makes a move of their own.

    It takes turns at two tasks: thinking, which gives a plan, and making the moves of that plan.
    """

    def __init__(
        self, host: Host, attempt: Attempt, plan: Sequence[Move] = (), odds: Odds | None = None
    ) -> None:
        super().__init__(host, attempt, odds)
        self._plan = plan  # The moves that are still to be made.

    def offers(self) -> dict[str, Command]:
        stop = Playing(self.host, self.attempt)
        offers = super().offers() | {"stop": stop, "back": stop}
        del offers["hint"], offers["autoplay"], offers["pencil"], offers["suppose"]
        return offers

    def task(self) -> AnyTask:
        from burrow.mines.reasoning.autoplay import first_click

        if finding_odds := super().task():
            return finding_odds
        game, stop = self.attempt.game, Playing(self.host, self.attempt)
        plan = [move for move in self._plan if game.state[move.cell] != OPEN]
        if not game.has_begun:
            plan = [Move("open", first_click(game.settings))]
        if plan:
            return Task(no_work(plan), self._next_moves, delay=_AUTOPLAY_SECONDS)
        return Task(self._think(), self._with_plan, text("busy.thinking"), otherwise=stop)

    def screen_part(self) -> ModeScreen:
        notes = super().screen_part().notes._replace(status=Message(text("mines.autoplay")))
        return ModeScreen(notes, shown_buttons=("stop",))

    def _with_odds(self, odds: Odds) -> Playing:
        return Autoplaying(self.host, self.attempt, self._plan, odds)

    def _with_plan(self, plan: list[Move]) -> Command:
        return Autoplaying(self.host, self.attempt, plan, self.odds)

    def _think(self) -> Work[list[Move]]:
        from burrow.mines.reasoning.autoplay import next_cells

        game = self.attempt.game
        known = Knowledge(game.position())
        safe = yield from next_cells(known)
        flags = [Move("flag", c) for c in cells_in(known.mines) if game.state[c] != FLAGGED]
        return flags + [Move("open", cell) for cell in safe]

    def _next_moves(self, plan: list[Move]) -> Command:
        state = self.attempt.game.state
        count, moves = 1 + len(state) // _CELLS_PER_EXTRA_MOVE, []
        for move in plan[:count]:
            if move.action == "open" and state[move.cell] == FLAGGED:
                moves.append(Move("flag", move.cell))  # Take the player's wrong flag off first.
            moves.append(move)
        return Play(moves, Autoplaying(self.host, self.attempt, plan[count:]))
