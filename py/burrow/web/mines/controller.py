"""Minesweeper without a browser: the attempt on show, its mode, and what commands do to them."""

from dataclasses import replace

from burrow.messages import text
from burrow.mines.dealing import dealing
from burrow.mines.field import Field
from burrow.mines.game import Move
from burrow.mines.settings import MinesSettings
from burrow.query import Query, encode_query
from burrow.web.address import decode_query
from burrow.web.control.commands import All, Command
from burrow.web.control.daily import Daily
from burrow.web.control.fair_play import FairPlay, is_unhelped
from burrow.web.control.game_controller import GameController
from burrow.web.control.host import Host
from burrow.web.control.mode import Waiting
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.coach import Coach
from burrow.web.mines.commands import (
    Lay,
    Load,
    Pause,
    Play,
    ReviewSaved,
    ShareGame,
    Switch,
    TakeBack,
)
from burrow.web.mines.modes.ended import at_rest
from burrow.web.mines.modes.reviewing import reviewing
from burrow.web.mines.new_games import note_kind_of_field, with_preferred_dealing
from burrow.web.mines.results import level_of
from burrow.web.saved.games import SavedGames, address_in, goes_on_from, is_earlier_try
from burrow.web.saved.kinds import MINES_GAME
from burrow.web.saved.records import Result, SavedGame
from burrow.web.saved.results import Results


class MinesController(GameController[MinesSettings, SavedGame]):
    attempt: Attempt  # From the first `open`.

    def __init__(self, host: Host) -> None:
        super().__init__(host, SavedGames(host.store, MINES_GAME), FairPlay(host.store, "mines"))
        self.results = Results(host.store)

    @property
    def _attempt(self) -> Attempt | None:
        return self.attempt if self._settings else None

    @property
    def daily(self) -> Daily | None:
        return Daily(self.host, "mines", day) if (day := self.attempt.settings.day) else None

    def set_visible(self, is_visible: bool) -> None:
        """Pauses on the way back and not on the way out, which a reload takes too."""
        is_back = is_visible and not self.is_visible
        super().set_visible(is_visible)
        if is_back and self.attempt.clock.is_running:
            self.apply(Pause(True))

    # Opening a game

    def read(self, query: Query) -> MinesSettings:
        settings = super().read(query)
        self.games.load(_name_of(self._begun_from(settings)))  # It must be in memory.
        return settings

    def _parse(self, query: Query) -> MinesSettings:
        return MinesSettings.from_query(with_preferred_dealing(query, self.host.preferences))

    def _is_free_play(self, settings: MinesSettings) -> bool:
        return settings.day is None

    def _load(self, settings: MinesSettings) -> None:
        settings = self._begun_from(settings)
        self._stored = self.games.load(_name_of(settings))
        self.attempt = Attempt(settings, self._stored, self.host.now)
        self._show(settings)
        note_kind_of_field(settings, self.host.preferences)
        self.fair_play.begin(self.attempt)
        self._rest()

    def _begun_from(self, settings: MinesSettings) -> MinesSettings:
        """A link without a start leads to the game that was last begun from it, if any."""
        if settings.start is None and settings.layout is None:
            for name, _ in self.games.listed(f"{_name_of(settings)}&start="):
                if not is_earlier_try(name):
                    return MinesSettings.from_query(decode_query(name))
        return settings

    def _stored_now(self) -> SavedGame | None:
        return self.games.load(_name_of(self._begun_from(self.attempt.settings)))

    def is_worth_keeping(self, record: SavedGame) -> bool:
        return bool(record.moves) or self.attempt.settings.layout is not None

    def _rest(self) -> None:
        attempt = self.attempt
        is_clean_win = attempt.game.result == "won" and is_unhelped(attempt)
        best = self.results.totals(level_of(attempt.settings)).best if is_clean_win else ()
        attempt.is_best = bool(best) and best[0].seed == attempt.settings.seed
        self.mode = at_rest(self.host, attempt)

    # Commands

    def _execute(self, command: Command) -> None:
        attempt = self.attempt
        match command:
            case Play():
                self._play(command)
            case Lay(field, start):
                self._lay(field, start)
            case TakeBack():
                self.note_help()
                saved = attempt.as_saved()
                self._start_over(saved._replace(moves=saved.moves[:-1]))
            case Pause(is_on):
                attempt.is_paused = is_on
                self._rest()
            case Switch(name, is_on):
                setattr(attempt, name, is_on)
            case Load():
                self._load_file(command)
            case ReviewSaved(name):
                self._review_saved(name)
            case ShareGame() if daily := self.daily:
                super()._execute(daily.share())
            case ShareGame():
                settings = attempt.settings
                self._fix_start(settings.height // 2 * settings.width + settings.width // 2)
                self.host.share(self.host.link_to(self.view, self.address))
            case _:
                super()._execute(command)

    def _lay(self, field: Field, start: int) -> None:
        self.attempt.game.field = field
        self._fix_start(start)
        self.note_first_move()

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
        if game.result == "won" and (daily := self.daily):
            daily.note_win(attempt.clock.milliseconds, attempt.helped)
        if attempt.is_over and is_unhelped(attempt):
            self._add_result()
        if attempt.is_over and command.then is None:  # Autoplay has nothing to learn.
            Coach(self.host).keep(attempt)
        self._rest()
        if command.then and not attempt.is_over:
            self.mode = command.then

    def _add_result(self) -> None:
        game, figures, day = self.attempt.game, self.attempt.final_score, self.host.today()
        counts = figures.ms, figures.three_bv, figures.clicks
        result = Result(game.settings.seed, day.isoformat(), game.result == "won", *counts)
        self.results.add(level_of(game.settings), result)

    def _deal(self, first: Move, then: Play) -> None:
        self.mode = Waiting(
            at_rest(self.host, self.attempt),
            "busy.dealing",
            dealing(self.attempt.settings, first.cell),
            lambda field: All(Lay(field, first.cell), then),
        )

    def _fix_start(self, cell: int) -> None:
        """From here on the address gives this very field, so the game moves there."""
        attempt = self.attempt
        if not (attempt.is_undealt and attempt.settings.start is None):
            return
        if self._stored:  # Flags were set before the first click.
            self.games.forget(_name_of(attempt.settings))
        self._stored, attempt.game.settings = None, replace(attempt.settings, start=cell)
        self._show(attempt.settings)
        self.host.show_address(self.view, self.address)

    def _restart(self) -> None:
        self._start_over(None)

    def _start_over(self, saved: SavedGame | None) -> None:
        self.attempt = Attempt(self.attempt.settings, saved, self.host.now)
        self.fair_play.begin(self.attempt)
        self._rest()

    def _load_file(self, command: Load) -> None:
        game = command.game
        ms = game.moves[-1].ms if game.moves else 0
        incoming = SavedGame(tuple(game.moves), None, helped=False, ms=ms)
        kept = self.games.load(_name_of(game.settings))
        if kept and goes_on_from(kept, incoming) and not command.is_afresh:
            incoming = kept
        self._go(game.settings, push=True)
        self._start_over(incoming)
        if incoming is not kept:
            self.fair_play.note_replay(self.attempt)
        self.host.close_dialog()
        if kept and not goes_on_from(incoming, kept):
            self.footnote = text("status.kept")
        if command.is_replay and incoming.moves:
            self.mode = reviewing(at_rest(self.host, self.attempt))

    def _review_saved(self, name: str) -> None:
        self.leave()
        self.games.bring_back(name)
        self._go(self.read(decode_query(address_in(name))), push=True)
        self.host.close_dialog()
        self.mode = reviewing(at_rest(self.host, self.attempt))


def _name_of(settings: MinesSettings) -> str:
    return encode_query(settings.to_query())
