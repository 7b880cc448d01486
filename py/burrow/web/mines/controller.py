"""Holds the Minesweeper attempt on show, and executes commands on it. It needs no browser.

What comes after a game, such as its review, is imported on first use to keep it out of start-up.
"""

from dataclasses import replace
from typing import cast

from burrow.challenge import Challenge
from burrow.messages import InputError, text
from burrow.mines.dealing.deal import dealing
from burrow.mines.field import Field
from burrow.mines.game import Move
from burrow.mines.race import moves_in, run_of
from burrow.mines.settings import PUZZLE_NAMES, MinesSettings
from burrow.query import Query, decode_query, encode_query
from burrow.web.address import LONGEST_LINK
from burrow.web.control.commands import All, Command, refusal
from burrow.web.control.daily import Daily
from burrow.web.control.fair_play import FairPlay, is_unhelped
from burrow.web.control.game_controller import GameController
from burrow.web.control.host import Host
from burrow.web.control.mode import Waiting
from burrow.web.mines.attempt import Attempt, saved_from_file
from burrow.web.mines.commands import (
    LayMines,
    LoadGame,
    Pause,
    Play,
    ReviewSaved,
    ShareGame,
    Slip,
    TakeBack,
)
from burrow.web.mines.mode import MinesMode, daily_of
from burrow.web.mines.play.new_games import remember_size_and_dealing, with_preferred_dealing
from burrow.web.mines.play.paused import Paused
from burrow.web.mines.play.playing import Playing
from burrow.web.mines.play.results import result_group
from burrow.web.mines.puzzles.making import Making
from burrow.web.mines.request import Request
from burrow.web.saved.games import SavedGames, address_in, goes_on_from, is_earlier_try
from burrow.web.saved.kinds import MINES_GAME, PUZZLE_STARS
from burrow.web.saved.records import Result, SavedGame
from burrow.web.saved.results import Results
from burrow.web.saved.stars import award


class MinesController(GameController[Request, SavedGame]):
    attempt: Attempt  # It is set by the first call of `open`.

    def __init__(self, host: Host) -> None:
        super().__init__(host, SavedGames(host.store, MINES_GAME), FairPlay(host.store, "mines"))
        self.results = Results(host.store)

    @property
    def _attempt(self) -> Attempt | None:
        return self.attempt if self._settings else None

    @property
    def shown_mode(self) -> MinesMode:
        """The mode that decides the screen. A question or a progress bar may be in front of it."""
        return cast(MinesMode, self.mode.shown)

    @property
    def daily(self) -> Daily | None:
        return daily_of(self.host, self.attempt)

    def set_visible(self, is_visible: bool) -> None:
        """Pause a running game when the player comes back to the tab.

        Pausing when the tab is hidden would be simpler, but a reload hides the tab too, and should
        not pause the game.
        """
        is_back = is_visible and not self.is_visible
        super().set_visible(is_visible)
        if is_back and self.attempt.clock.is_running and not self.attempt.settings.puzzle:
            self.apply(Pause(True))

    # Opening a game

    def read(self, query: Query) -> Request:
        request = super().read(query)
        # This raises NotLoadedError if the saved game must be loaded first.
        self.games.load(_name_of(self._begun_from(request.settings)))
        return request

    def open(self, settings: Request, *, push: bool = False) -> None:
        super().open(settings, push=push)
        if settings.review and self.games.row_of(settings.review):
            self.apply(ReviewSaved(settings.review))

    def _parse(self, query: Query) -> Request:
        if any(name in query for name in PUZZLE_NAMES):
            # The import is late, so that a classic game starts without the code for puzzles.
            from burrow.mines.puzzles.links import from_query

            return Request(
                MinesSettings.for_puzzle(from_query(query))
            )  # `Making` finishes a draft.
        settings = MinesSettings.from_query(with_preferred_dealing(query, self.host.preferences))
        if rival := Challenge.from_packed(query["race"]) if "race" in query else None:
            moves_in(rival, settings.cells)  # This refuses damaged moves.
        saved = {name: value for name, value in query.items() if name != "review"}
        return Request(settings, rival, encode_query(saved) if "review" in query else "")

    def _is_free_play(self, settings: Request) -> bool:
        return settings.settings.day is None and settings.settings.puzzle is None

    def _load(self, settings: Request) -> None:
        begun = self._begun_from(settings.settings)
        self._stored = self.games.load(_name_of(begun))
        self.attempt = Attempt(begun, self._stored, self.host.now, settings.rival)
        self._show(Request(begun, settings.rival))
        remember_size_and_dealing(begun, self.host.preferences)
        self.fair_play.begin(self.attempt)
        self._rest()

    def _begun_from(self, settings: MinesSettings) -> MinesSettings:
        """If the settings have no first click, return those of the game last begun from them."""
        if settings.start is None and settings.layout is None:
            for name, _ in self.games.listed(f"{_name_of(settings)}&start="):
                if not is_earlier_try(name):
                    return MinesSettings.from_query(decode_query(name))
        return settings

    def _stored_now(self) -> SavedGame | None:
        return self.games.load(_name_of(self._begun_from(self.attempt.settings)))

    def is_worth_keeping(self, saved: SavedGame) -> bool:
        puzzle = self.attempt.settings.puzzle
        is_from_file = self.attempt.is_opened and not (puzzle and puzzle.chapter)
        return bool(saved.moves or saved.slips or saved.hints or saved.pencil) or is_from_file

    def _resting_mode(self) -> MinesMode:
        """Return the mode that the attempt is in when the player has asked for nothing else."""
        host, attempt = self.host, self.attempt
        if attempt.settings.puzzle and attempt.settings.puzzle.is_draft:
            return Making(host, attempt)
        if attempt.is_over:
            from burrow.web.mines.play.finished import Finished

            return Finished(host, attempt)
        return Paused(host, attempt) if attempt.is_paused else Playing(host, attempt)

    def _rest(self) -> None:
        """Enter the resting mode, and note whether the attempt holds the best time."""
        attempt = self.attempt
        is_unhelped_win = attempt.game.result == "won" and is_unhelped(attempt)
        best = self.results.totals(result_group(attempt.settings)).best if is_unhelped_win else ()
        attempt.is_best = bool(best) and best[0].seed == attempt.settings.seed
        self.mode = self._resting_mode()
        if attempt.rival and attempt.game.field and not attempt.rival_run:
            self._take_up_race(attempt.rival)

    def _take_up_race(self, rival: Challenge) -> None:
        """The friend's moves can be checked only once the field is dealt."""
        attempt = self.attempt
        try:
            attempt.rival_run = run_of(rival, attempt.game)
        except InputError as error:
            attempt.rival, self.notice = None, refusal(error).message
            self._show(Request(attempt.settings))
            self.host.show_address(self.view, self.address)

    # Commands

    def _execute(self, command: Command) -> None:
        attempt = self.attempt
        match command:
            case Play():
                self._play(command)
            case LayMines(field, start):
                self._lay_mines(field, start)
            case Slip():
                attempt.slips, self.cue = attempt.slips + 1, "bump"
            case TakeBack():
                self.note_help()
                saved = attempt.as_saved()
                self._start_over(saved._replace(moves=saved.moves[:-1]))
            case Pause(is_on):
                attempt.is_paused = is_on
                self._rest()
            case LoadGame():
                self._load_game(command)
            case ReviewSaved(name):
                self._review_saved(name)
            case ShareGame() if daily := self.daily:
                super()._execute(daily.share())
            case ShareGame():
                self._share()
            case _:
                super()._execute(command)

    def _share(self) -> None:
        settings = self.attempt.settings
        self._fix_start(settings.height // 2 * settings.width + settings.width // 2)
        if len(link := self.host.link_to(self.view, self.attempt.address)) > LONGEST_LINK:
            raise InputError("error.puzzle_link")
        self.host.share(link)

    def _lay_mines(self, field: Field, start: int) -> None:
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
        if game.result == "won" and (puzzle := attempt.settings.puzzle) and puzzle.number:
            award(self.host.store, puzzle.number, attempt.stars, PUZZLE_STARS)
        # Only autoplay sets `then`, and its games are not the player's to learn from.
        if attempt.is_over and command.then is None and not attempt.settings.puzzle:
            from burrow.web.mines.train.coach import Coach

            Coach(self.host).keep(attempt)
        self._rest()
        if command.then and not attempt.is_over:
            self.mode = command.then

    def _add_result(self) -> None:
        game, figures, day = self.attempt.game, self.attempt.final_score, self.host.today()
        counts = figures.ms, figures.three_bv, figures.clicks
        result = Result(game.settings.seed, day.isoformat(), game.result == "won", *counts)
        self.results.add(result_group(game.settings), result)

    def _deal(self, first: Move, then: Play) -> None:
        """Deal the field for this first click, with a progress bar, and then make the moves."""
        self.mode = Waiting(
            self._resting_mode(),
            "busy.dealing",
            dealing(self.attempt.settings, first.cell),
            lambda field: All(LayMines(field, first.cell), then),
        )

    def _fix_start(self, cell: int) -> None:
        """Put the first click into the address, so that the link gives this very field."""
        attempt = self.attempt
        if not (attempt.is_undealt and attempt.settings.start is None):
            return
        if self._stored:  # Flags set before the first click were saved under the old address.
            self.games.forget(_name_of(attempt.settings))
        self._stored, attempt.game.settings = None, replace(attempt.settings, start=cell)
        self._show(Request(attempt.settings, attempt.rival))
        self.host.show_address(self.view, self.address)

    def _restart(self) -> None:
        self._start_over(None)

    def _start_over(self, saved: SavedGame | None) -> None:
        self.attempt = Attempt(self.attempt.settings, saved, self.host.now, self.attempt.rival)
        self.fair_play.begin(self.attempt)
        self._rest()

    def _load_game(self, command: LoadGame) -> None:
        """Show a game from a file. If a saved game continues it, resume that one instead."""
        game = command.game
        incoming = saved_from_file(game)._replace(helped=False)
        kept = self.games.load(_name_of(game.settings))
        if kept and goes_on_from(kept, incoming) and not command.is_afresh:
            incoming = kept
        self._go(Request(game.settings), push=True)
        self._start_over(incoming)
        if incoming is not kept:
            self.fair_play.note_replay(self.attempt)
        self.host.close_dialog()
        if kept and not goes_on_from(incoming, kept):
            self.footnote = text("status.kept")
        if command.is_replay and incoming.moves:
            self._review()

    def _review_saved(self, name: str) -> None:
        self.leave()
        self.games.bring_back(name)
        self._go(self.read(decode_query(address_in(name))), push=True)
        self.host.close_dialog()
        self._review()

    def _review(self) -> None:
        from burrow.web.mines.review.reviewing import reviewing

        self.mode = reviewing(self._resting_mode())


def _name_of(settings: MinesSettings) -> str:
    return encode_query(settings.to_query())
