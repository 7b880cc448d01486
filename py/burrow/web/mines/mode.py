"""The base of all Minesweeper modes, with what every mode allows: new games, sharing and files."""

from abc import ABC, abstractmethod

from burrow.messages import text
from burrow.mines.game import Game
from burrow.query import Query
from burrow.web.control.commands import All, Command, Go, Message, Prefer, Restart, Say
from burrow.web.control.daily import Daily
from burrow.web.control.host import Host
from burrow.web.control.mode import Asking, Mode
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.commands import ReviewSaved, ShareGame
from burrow.web.mines.play.new_games import next_game
from burrow.web.mines.screen_parts import ModeScreen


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
        return Daily(self.host, "mines", day) if (day := self.attempt.settings.day) else None

    def offers(self) -> dict[str, Command]:
        offers: dict[str, Command] = {"share": ShareGame()}
        if self.attempt.game.moves:
            offers["restart"] = Asking(self, "ask.restart_field", Restart())
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        now, preferences = self.attempt.settings, self.host.preferences
        match action:
            case "new_game":
                return Go(next_game(now, preferences, values))
            case "onward" if self.attempt.game.result == "won":
                return self.daily.onward() if self.daily else self.submit("new_game", {})
            case "dealing":
                return All(
                    Prefer("dealing", values["dealing"]), Go(next_game(now, preferences, values))
                )
            case "start":
                return Go(next_game(now, preferences, {}) | dict(values))
            case "daily":
                return Go({"daily": "today"})
            case "first_click":
                return self._change_first_click(values.get("safe_first", "0"))
            case "replay":
                return ReviewSaved(values["name"])
            case _ if action.startswith("save_"):
                # It brings in every file format, which start-up does not need.
                from burrow.web.mines.open import files

                return files.saving(self.attempt.game, action.removeprefix("save_"), self.host)
        return None

    def receive(self, data: bytes, purpose: str) -> Command:
        from burrow.web.mines.open import files

        return files.opening(data, self)

    def _change_first_click(self, is_safe: str) -> Command:
        """Store the preference. If the field on show is still untouched, also deal it anew."""
        now, prefer = self.attempt.settings, Prefer("safe_first", is_safe)
        is_fixed = now.start is not None or now.layout is not None or now.no_guess
        if self.attempt.game.moves or is_fixed:
            return All(prefer, Say(Message(text("mines.from_next_game"))))
        query = next_game(now, self.host.preferences, {"safe_first": is_safe})
        return All(prefer, Go(query, keeps_dialog=True))
