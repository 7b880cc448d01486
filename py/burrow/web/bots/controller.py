"""Holds a bot, its runner and the field that it plays. It needs no browser."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from burrow.bots.trial import Trial
from burrow.dice import fresh_seed
from burrow.exercises.exercise import Case, Exercise
from burrow.exercises.fields import trying
from burrow.exercises.marks import Recorder
from burrow.messages import InputError, text
from burrow.mines.game import Game
from burrow.mines.settings import PRESETS, MinesSettings
from burrow.query import Query, encode_link, one_of
from burrow.web.bots.modes import AtRest, Dealing, Replaying
from burrow.web.control.commands import All, Command, Go, Message, Say
from burrow.web.control.controller import Controller
from burrow.web.control.events import Event, Press, Submit
from burrow.web.control.host import Host, Sandbox
from burrow.web.editor import editing
from burrow.web.editor.current_program import CurrentProgram
from burrow.web.editor.links import CodeLink, first_board
from burrow.web.editor.playgrounds import BOTS
from burrow.web.editor.runner import Runner
from burrow.work import Work, no_work

_FIRST_FIELD = MinesSettings(*PRESETS["beginner"], seed=1)
_USUAL_GAMES = 10


class BotRequest(NamedTuple):
    field: MinesSettings
    link: CodeLink

    def to_query(self) -> dict[str, str]:
        return self.field.to_query() | self.link.to_query()


class BotsController(Controller[BotRequest]):
    def __init__(self, host: Host, sandbox: Sandbox) -> None:
        super().__init__(host, "bots")
        self.program = CurrentProgram(host, BOTS)
        self.runner = BotRunner(self, self.program, sandbox)
        self.game = Game(_FIRST_FIELD)  # The field, once its first click is made.
        self.mode = AtRest(self.game)
        self._extra_on_show: Query = {}  # What the address holds now, besides the field.

    @property
    def address(self) -> Query:
        return self.game.settings.to_query()

    def read(self, query: Query) -> BotRequest:
        link = CodeLink.from_query(query, BOTS)
        own = {name: value for name, value in query.items() if name not in CodeLink._fields}
        field = own or first_board(link.given, not link.task)
        return BotRequest(MinesSettings.from_query(field) if field else _FIRST_FIELD, link)

    def open(self, settings: BotRequest, *, push: bool = False) -> None:
        self.runner.follow(settings.link)
        super().open(settings, push=push)

    def handle(
        self, event: Event, interpret: Callable[[Event], Command | None] | None = None
    ) -> None:
        super().handle(event, interpret or self._interpret)

    def _interpret(self, event: Event) -> Command | None:
        match event:
            case Press("stop") if not isinstance(self.mode, Dealing):
                return All(AtRest(self.game), Say(Message(text("code.stopped"))))
            case Press("new_field"):
                now = self.game.settings
                settings = _FIRST_FIELD if now.layout is not None else now
                return Go(replace(settings, seed=fresh_seed()).to_query())
            case Submit("field", values):
                size = PRESETS[one_of("level", values["level"], PRESETS)]
                return Go(MinesSettings(*size, seed=fresh_seed()).to_query())
        return editing.interpret(event, self.runner) or self.mode.interpret(event)

    def _load(self, settings: BotRequest) -> None:
        self.mode = dealing = Dealing(settings.field)
        self.game, self._extra_on_show = dealing.game, {}

    def _save(self) -> None:
        if isinstance(self.mode, AtRest):
            self.game = self.mode.game
        if (extra := self.program.extra_query) != self._extra_on_show:
            self._extra_on_show = extra
            self.host.show_address(self.view, {**self.address, **extra})


class BotRunner(Runner):
    board: BotsController

    def run(self) -> Command:
        game = self.board.game
        if not game.has_begun:
            raise InputError("bot.no_field")
        work = trying(game, game.settings.seed, self._recorder())
        return self._wait_for(work, self.show)

    def show(self, trial: Trial) -> Command:
        self.trial = trial
        return Replaying(trial, trial.shown_first or 0, is_playing=trial.shown_first is None)

    def at_rest(self) -> AtRest:
        if isinstance(self.board.mode, Dealing):
            raise InputError("bot.no_field")
        return AtRest(self.board.game)

    def put_away(self) -> Command:
        return All() if isinstance(self.board.mode, Dealing) else self.at_rest()

    def case_on_show(self) -> str:
        link = encode_link("mines", self.board.address)
        return f'[[fields]]\nlink = "{link}"\ngames = 1\npoints = 1\n'

    def _usual_exercise(self, recorder: Recorder) -> Work[Exercise]:
        """A bot that answers no exercise must make no needless guess on fields like this one."""
        settings = self.board.game.settings
        games = _USUAL_GAMES if settings.layout is None else 1
        case = Case(settings.title, encode_link("mines", settings.to_query()), games=games)
        return no_work(
            Exercise("", "", "", ("proven",), (case,), is_for_bots=True, may_borrow=True)
        )
