"""Minesweeper without a browser: the attempt on show, its mode, and what commands do to them."""

from dataclasses import replace

from burrow.mines.dealing import dealing
from burrow.mines.game import Move
from burrow.mines.settings import MinesSettings
from burrow.query import Query, encode_query
from burrow.web.control.commands import All, Command
from burrow.web.control.daily import Daily
from burrow.web.control.game_controller import GameController
from burrow.web.control.host import Host
from burrow.web.control.mode import Asking, Waiting
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.coach import Coach
from burrow.web.mines.commands import Lay, Load, Pause, Play, ShareGame, Switch, TakeBack
from burrow.web.mines.modes.ended import at_rest
from burrow.web.mines.modes.reviewing import reviewing
from burrow.web.mines.new_games import note_dealing, with_preferred_dealing
from burrow.web.mines.results import Results
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import FINISHED, MINES_GAME, UNFINISHED, have_parted
from burrow.web.saved.records import SavedGame
from burrow.web.saved.seen import BEGUN, NOTHING, REVEALED, SeenPuzzles


class MinesController(GameController[MinesSettings, SavedGame]):
    attempt: Attempt  # From the first `open`.

    def __init__(self, host: Host) -> None:
        super().__init__(host, SavedGames(host.store, MINES_GAME), SeenPuzzles(host.store, "mines"))
        self.results = Results(host.store)

    @property
    def _attempt(self) -> Attempt | None:
        return self.attempt if self._settings else None

    def set_visible(self, is_visible: bool) -> None:
        """Pauses on the way back and not on the way out, which a reload takes too."""
        is_back = is_visible and not self.is_visible
        super().set_visible(is_visible)
        if is_back and self.attempt.clock.is_running:
            self.apply(Pause(True))

    # Opening a game

    def _parse(self, query: Query) -> MinesSettings:
        return MinesSettings.from_query(with_preferred_dealing(query, self.host.preferences))

    def _is_occasion(self, settings: MinesSettings) -> bool:
        return settings.day is not None

    def _load(self, settings: MinesSettings) -> None:
        self._resume(settings)
        if self.attempt.is_undealt and (begun := self._begun_from(settings)):
            self._resume(begun)
        attempt = self.attempt
        if attempt.settings.layout is None:
            self._catch_up(attempt)
        note_dealing(attempt.settings, self.host.preferences)
        self._check_seen()
        self._rest()

    def _resume(self, settings: MinesSettings) -> None:
        self._stored = self._games.load(settings.to_query())
        self.attempt = Attempt(settings, self._stored, self.host.now)
        self._show(settings)

    def _begun_from(self, settings: MinesSettings) -> MinesSettings | None:
        """A link without a start leads to the game that was last begun from it."""
        if settings.start is not None:
            return None
        link = f"{encode_query(settings.to_query())}&start="
        for games in (UNFINISHED, FINISHED):
            for address in self._games.addresses(games, containing=link):
                if self._games.load(address):
                    return MinesSettings.from_query(address)
        return None

    def _stored_now(self) -> SavedGame | None:
        begun = self._begun_from(self.attempt.settings) if self.attempt.is_undealt else None
        return self._games.load(begun.to_query()) if begun else super()._stored_now()

    def _catch_up(self, attempt: Attempt) -> None:
        """A saved game may lack its start, and be missing from the puzzles that were seen."""
        if self._seen.of(attempt.puzzle_name) == NOTHING:
            if attempt.helped or self.results.has_played(attempt.settings):
                self._seen.note(attempt.puzzle_name, REVEALED)
            elif attempt.has_begun:
                self._seen.note(attempt.puzzle_name, BEGUN)
        if attempt.settings.start is None and (start := attempt.first_opened) is not None:
            self._pin_start(start)

    def _pin_start(self, cell: int) -> None:
        """From here on the address gives this very field, so the game moves there."""
        attempt = self.attempt
        settings = replace(attempt.settings, start=cell)
        there = self._games.load(settings.to_query())
        if there and tuple(attempt.game.moves[: len(there.moves)]) != there.moves:
            return  # Another game is kept there.
        earlier, attempt.game.settings = attempt.address, settings
        if self._stored:
            self._stored = attempt.record()
            self._games.save(attempt.address, self._stored, attempt.is_over)
            self._games.forget(earlier)
        self._show(settings)

    def _check_seen(self) -> None:
        attempt = self.attempt
        if attempt.may_set_record:
            own_part = BEGUN if attempt.has_begun else NOTHING
            attempt.helped = self._seen.of(attempt.puzzle_name) > own_part

    def _rest(self) -> None:
        attempt = self.attempt
        is_clean_win = attempt.game.result == "won" and not attempt.helped
        attempt.is_best = is_clean_win and self.results.is_best(attempt.settings)
        self.mode = at_rest(self.host, attempt)

    # Commands

    def _execute(self, command: Command) -> None:
        attempt = self.attempt
        match command:
            case Play():
                self._play(command)
            case Lay(field, start):
                attempt.game.field = field
                self._seen.note(attempt.puzzle_name, REVEALED if attempt.helped else BEGUN)
                self._fix_start(start)
            case TakeBack():
                saved = attempt.record()
                self._start_over(saved._replace(moves=saved.moves[:-1], helped=True))
            case Pause(is_on):
                attempt.is_paused = is_on
                self._rest()
            case Switch(name, is_on):
                setattr(attempt, name, is_on)
            case Load():
                self._load_file(command)
            case ShareGame() if day := attempt.settings.day:
                super()._execute(Daily(self.host, "mines", day).share())
            case ShareGame():
                settings = attempt.settings
                self._fix_start(settings.height // 2 * settings.width + settings.width // 2)
                self.host.share(self.host.link_to(self.view, self.address))
            case _:
                super()._execute(command)

    def _play(self, command: Play) -> None:
        attempt, game = self.attempt, self.attempt.game
        attempt.changed = []
        for index, move in enumerate(command.moves):
            if game.field is None and game.targets(move):
                self._deal(move, Play(command.moves[index:], command.then))
                return
            attempt.play(move)
        if attempt.is_over:
            self.cue = game.result
        if game.result == "won" and (day := attempt.settings.day):
            Daily(self.host, "mines", day).note_win(attempt.clock.milliseconds, attempt.helped)
        if attempt.is_over and not attempt.helped:
            self.results.add(game, attempt.record(), attempt.final_score, self.host.today())
        if attempt.is_over and command.then is None:  # Autoplay has nothing to learn.
            Coach(self.host).keep(attempt)
        self._rest()
        if command.then and not attempt.is_over:
            self.mode = command.then

    def _deal(self, first: Move, then: Play) -> None:
        self.mode = Waiting(
            at_rest(self.host, self.attempt),
            "busy.dealing",
            dealing(self.attempt.settings, first.cell),
            lambda field: All(Lay(field, first.cell), then),
        )

    def _fix_start(self, cell: int) -> None:
        if self.attempt.is_undealt and self.attempt.settings.start is None:
            self._pin_start(cell)
            self.host.show_address(self.view, self.address)

    def _restart(self) -> None:
        self._start_over(None)

    def _start_over(self, saved: SavedGame | None) -> None:
        self.attempt = Attempt(self.attempt.settings, saved, self.host.now)
        self._check_seen()
        self._rest()

    def _load_file(self, command: Load) -> None:
        game = command.game
        ms = game.moves[-1].ms if game.moves else 0
        incoming = SavedGame(tuple(game.moves), None, helped=True, ms=ms)
        kept = self._games.load(game.settings.to_query())
        if kept and not command.may_replace:
            is_further = command.is_afresh and len(kept.moves) > len(incoming.moves)
            if is_further or have_parted(kept, incoming):
                self.mode = Asking(self.mode, "ask.replace", replace(command, may_replace=True))
                return
            incoming = MINES_GAME.merge(kept, incoming)
        self._go(game.settings, push=True)
        self._start_over(incoming)
        self.host.close_dialog()
        if command.is_replay and incoming.moves:
            self.mode = reviewing(at_rest(self.host, self.attempt))
