"""The modes of Minesweeper."""

from collections.abc import Sequence

from burrow.messages import InputError, text
from burrow.mines.game import FLAGGED, OPEN, Action, Move
from burrow.mines.reasoning.autoplay import first_click, next_cells
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.hints import Hint, find_hint
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.mines.reasoning.review import GUESSES, Verdict, judge, review
from burrow.mines.settings import MinesSettings
from burrow.query import Query
from burrow.web.control.commands import (
    All,
    AnyTask,
    Command,
    Go,
    Message,
    Prefer,
    Restart,
    Say,
    Task,
    WithHelp,
)
from burrow.web.control.events import Event, Slide
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_BEFORE_HELP, Asking, Mode, Waiting
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.commands import OnCell, Pause, Play, ShareGame, Step, Switch, TakeBack
from burrow.web.mines.marks import HINT_STEPS
from burrow.web.mines.new_games import DEALING, next_dealing, next_game
from burrow.work import Work, no_work

_AUTOPLAY_SECONDS = 0.07  # A move.
_AUTOPLAY_MOVES = 400  # On a field with more cells than this, it makes several moves at a time.


class AtField(Mode):
    """What can be done in any mode: other games, sharing and files."""

    def __init__(self, host: Host, attempt: Attempt) -> None:
        self.host, self.attempt = host, attempt

    def offers(self) -> dict[str, Command]:
        offers: dict[str, Command] = {"share": ShareGame()}
        if self.attempt.game.moves:
            offers["restart"] = Asking(self, "ask.restart_field", Restart())
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        now = self.attempt.settings
        dealing = next_dealing(now, self.host.preferences)
        match action:
            case "new_game":
                return Go(next_game(now, dealing, values.get("level", "")))
            case "start":
                return Go(next_game(now, dealing) | dict(values))
            case "daily":
                return Go(MinesSettings.daily(self.host.today()).to_query())
            case "dealing":
                return self._change_dealing({name: values.get(name, "0") for name in DEALING})
            case _ if action.startswith("save_"):
                from burrow.web.mines import files  # With all the formats, so only when needed.

                return files.saving(self.attempt.game, action.removeprefix("save_"), self.host)
        return None

    def receive(self, data: bytes, purpose: str) -> Command:
        from burrow.web.mines import files

        return files.opening(data, self)

    def _change_dealing(self, dealing: dict[str, str]) -> Command:
        now, preferences = self.attempt.settings, map(Prefer, dealing, dealing.values())
        if self.attempt.game.moves or now.start is not None or now.layout is not None:
            return All(*preferences, Say(Message(text("mines.from_next_game"))))
        return All(*preferences, Go(next_game(now, dealing), keeps_dialog=True))


class Playing(AtField):
    is_timed = True

    def __init__(
        self,
        host: Host,
        attempt: Attempt,
        odds: Odds | None = None,
        hint: Hint | None = None,
        hint_step: int = 0,
    ) -> None:
        super().__init__(host, attempt)
        self.odds, self.hint, self.hint_step = odds, hint, hint_step

    def offers(self) -> dict[str, Command]:
        attempt = self.attempt
        odds = Switch("shows_odds", not attempt.shows_odds)
        offers = super().offers() | {
            "hint": self._next_hint_step(),
            "odds": WithHelp(odds, ASK_BEFORE_HELP),
            "autoplay": WithHelp(Autoplaying(self.host, attempt), ASK_BEFORE_HELP),
            "flag_mode": Switch("flag_mode", not attempt.flag_mode),
        }
        if attempt.has_begun:
            offers["pause"] = Pause(True)
        return offers

    def on_board(self, event: Event) -> Command | None:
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
        work = find_odds(Knowledge(attempt.game.position()))
        return Task(work, self._with_odds, text("busy.thinking"), Switch("shows_odds", False))

    def _with_odds(self, odds: Odds) -> "Playing":
        return Playing(self.host, self.attempt, odds, self.hint, self.hint_step)

    def _meaning(self, event: OnCell) -> Action:
        action, game, preferences = event.action, self.attempt.game, self.host.preferences
        # The first tap always opens.
        is_swapped = event.how == "touch" and preferences.is_on("swap_touch") and game.has_begun
        if action == "open" and game.state[event.cell] == OPEN:
            return "chord"
        if event.how != "exact" and action != "chord" and self.attempt.flag_mode != is_swapped:
            action = "flag" if action == "open" else "open"
        return "mark" if action == "flag" and preferences.is_on("question_marks") else action

    def _next_hint_step(self) -> Command:
        def show(hint: Hint) -> Command:
            step = self.hint_step % HINT_STEPS + 1
            return Playing(self.host, self.attempt, self.odds, hint, step)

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


class Finished(AtField):
    def __init__(self, host: Host, attempt: Attempt, verdict: Verdict | None = None) -> None:
        super().__init__(host, attempt)
        self.verdict = verdict  # On the move that lost.

    def offers(self) -> dict[str, Command]:
        offers = super().offers()
        if self.attempt.game.moves:
            offers["review"] = reviewing(self)
        if self.attempt.game.result == "lost":
            offers["undo"] = TakeBack()
        return offers

    def task(self) -> AnyTask | None:
        game = self.attempt.game
        if game.result != "lost" or self.verdict:
            return None
        before = game.after(len(game.moves) - 1)
        work = judge(before, game.moves[-1], Knowledge(before.position()))
        return Task(work, lambda verdict: Finished(self.host, self.attempt, verdict))


class Reviewing(AtField):
    """Shows the field after `made` moves, and the verdict on the one to come."""

    def __init__(self, behind: AtField, verdicts: list[Verdict], made: int) -> None:
        super().__init__(behind.host, behind.attempt)
        self._behind, self.verdicts, self.made = behind, verdicts, made

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | {"done": self._behind, "back": self._behind}
        guesses = [made for made, verdict in enumerate(self.verdicts) if verdict.kind in GUESSES]
        if others := [made for made in guesses if made != self.made]:
            offers["next_guess"] = self._at(next((n for n in others if n > self.made), others[0]))
        if self.made > 0:
            offers["earlier"] = self._at(self.made - 1)
        if self.made < len(self.verdicts):
            offers["later"] = self._at(self.made + 1)
        if self.attempt.game.result == "lost":
            offers["undo"] = TakeBack()
        return offers

    def on_board(self, event: Event) -> Command | None:
        match event:
            case Slide(made):
                return self._at(made)
            case Step(moves):
                return self._at(self.made + moves)
        return None

    def _at(self, made: int) -> "Reviewing":
        return Reviewing(self._behind, self.verdicts, min(max(made, 0), len(self.verdicts)))


def at_rest(host: Host, attempt: Attempt) -> AtField:
    """The mode of an attempt when nothing else has been asked for."""
    if attempt.is_over:
        return Finished(host, attempt)
    return Paused(host, attempt) if attempt.is_paused else Playing(host, attempt)


def reviewing(behind: AtField) -> Mode:
    """Opens on the move that lost, or else on the summary."""
    game = behind.attempt.game
    made = len(game.moves) - (game.result == "lost")
    return Waiting(behind, "busy.thinking", review(game), lambda v: Reviewing(behind, v, made))
