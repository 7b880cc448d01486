"""The base of all Minesweeper modes, with what every mode allows: new games, sharing and files."""

from abc import ABC, abstractmethod
from functools import partial

from burrow.messages import text
from burrow.mines.game import Game
from burrow.query import Query
from burrow.web.control.commands import All, Call, Command, Go, Message, Prefer, Restart, Say, Visit
from burrow.web.control.daily import Daily
from burrow.web.control.host import Host
from burrow.web.control.mode import Asking, Mode
from burrow.web.control.racing import is_challenging
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.commands import ReviewSaved, ShareGame
from burrow.web.mines.layout import SAVE_KINDS
from burrow.web.mines.play.new_games import next_game
from burrow.web.mines.play.racing import challenging
from burrow.web.mines.puzzles.progress import after
from burrow.web.mines.screen_parts import ModeScreen


def daily_of(host: Host, attempt: Attempt) -> Daily | None:
    settings = attempt.settings
    return Daily(host, "mines", day, settings.logic) if (day := settings.day) else None


class MinesMode(Mode, ABC):
    """A mode reads the attempt and never changes it. `play/paused.py` is the shortest example."""

    def __init__(self, host: Host, attempt: Attempt) -> None:
        self.host, self.attempt = host, attempt

    @abstractmethod
    def screen_part(self) -> ModeScreen:
        """Return what this mode shows: its status line, its marks and its buttons."""

    @property
    def game(self) -> Game:
        """The game that the board shows. A mode may override this to show an earlier moment."""
        return self.attempt.game

    @property
    def daily(self) -> Daily | None:
        return daily_of(self.host, self.attempt)

    def offers(self) -> dict[str, Command]:
        attempt = self.attempt
        offers: dict[str, Command] = {"share": ShareGame(), "puzzles": Visit("puzzles", {})}
        offers["speed"] = Visit("speed", {})
        if attempt.game.moves or attempt.slips or attempt.hints:
            question = "ask.restart_puzzle" if attempt.settings.puzzle else "ask.restart_field"
            offers["restart"] = Asking(self, question, Restart())
        if attempt.settings.puzzle and attempt.is_over:
            offers["next_puzzle"] = Call(self._onward)
        # The other formats know only the classic board.
        for kind in SAVE_KINDS if attempt.game.board.is_classic else ("link", "puz"):
            offers[f"save_{kind}"] = Call(partial(self._saving, kind))
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        now, preferences = self.attempt.settings, self.host.preferences
        match action:
            case "new_game" if values or not now.puzzle:
                return Go(next_game(now, preferences, values))
            case "new_game" | "onward" if self.attempt.is_over:
                return self._onward()
            case "dealing":
                return All(
                    Prefer("dealing", values["dealing"]), Go(next_game(now, preferences, values))
                )
            case "start":
                return Go(next_game(now, preferences, {}) | dict(values))
            case "board":
                return Go(next_game(now, preferences, values), keeps_dialog=True)
            case "first_click":
                return self._change_rule("safe_first", values, fits=not now.no_guess)
            case "strict_rule":
                return self._change_rule("strict", values, fits=now.no_guess)
            case "replay":
                return ReviewSaved(values["name"])
            case "daily_grade":
                return self._other_daily(values["grade"])
        may_challenge = is_challenging(action) and self.attempt.game.result == "won"
        return challenging(self.host, self.attempt, action, values) if may_challenge else None

    def _other_daily(self, grade: str) -> Command:
        day = self.attempt.settings.day or "today"
        return All(Prefer("daily_grade", grade), Go({"daily": str(day), "grade": grade}))

    def _onward(self) -> Command:
        now = self.attempt.settings
        if now.puzzle:
            return after(now.puzzle)
        return self.daily.onward() if self.daily else Go(next_game(now, self.host.preferences, {}))

    def _saving(self, kind: str) -> Command:
        # It brings in every file format, which start-up does not need.
        from burrow.web.mines.open import files

        return files.saving(self.attempt.game, kind, self.host)

    def receive(self, data: bytes, purpose: str) -> Command:
        from burrow.web.mines.open import files

        return files.opening(data, self)

    def _change_rule(self, name: str, values: Query, fits: bool) -> Command:
        """Store a preference. If it `fits` the field on show, and that is untouched, deal anew."""
        now, value = self.attempt.settings, values.get(name, "0")
        is_fixed = now.start is not None or now.layout is not None
        if self.attempt.game.moves or is_fixed or not fits:
            return All(Prefer(name, value), Say(Message(text(f"mines.later_{name}"))))
        query = next_game(now, self.host.preferences, {name: value})
        return All(Prefer(name, value), Go(query, keeps_dialog=True))
