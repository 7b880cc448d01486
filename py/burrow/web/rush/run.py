"""One rush: its answers so far, its clock, and where its questions come from."""

from dataclasses import dataclass
from datetime import date

from burrow.dice import Dice, seed_of_day
from burrow.mines.speed import rush
from burrow.mines.speed.questions import Question, own_question
from burrow.mines.speed.rush import Answer
from burrow.mines.speed.timing import breakdown
from burrow.web.control.clock import Clock
from burrow.web.control.host import Host
from burrow.web.saved.kinds import RUSHES
from burrow.web.saved.speed_records import Rush
from burrow.web.speed.rushes import ratings_in
from burrow.web.speed.studies import Studies
from burrow.work import Work

_LATEST_GAMES = 200  # A player's weak ideas and slow moments are taken from so many games.
_OWN_EVERY = 2  # Every so many questions, one is from the player's games if there is one.
_OWN_TRIES = 6


@dataclass(frozen=True)
class RushSettings:
    seed: int
    day: date | None = None  # It is set for the daily rush, which is the same for everyone.

    @classmethod
    def daily(cls, day: date) -> "RushSettings":
        return cls(seed_of_day(day), day)

    def to_query(self) -> dict[str, str]:
        return {"daily": self.day.isoformat()} if self.day else {"seed": str(self.seed)}


class Run:
    def __init__(self, host: Host, settings: RushSettings) -> None:
        self._store, self.settings = host.store, settings
        self._name = str(settings.day or settings.seed)
        saved = self._store.read(RUSHES, self._name)
        self.answers = [Answer(*answer) for answer in saved.answers] if saved else []
        # It counts up to zero, so that the page shows the time that is left.
        self.clock = Clock(host.now, -rush.ms_left(self.answers))
        self._weakness: dict[str, float] = {}
        self._slow_moments: list[tuple[str, int, str]] = []  # A game's name, a move and its idea.

    @property
    def is_over(self) -> bool:
        return not rush.ms_left(self.answers)

    @property
    def score(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    def tailor(self) -> None:
        """Look up the player's weak ideas and slow moments, unless this is the daily rush."""
        if self.settings.day:
            return
        games = Studies(self._store).all()[-_LATEST_GAMES:]
        costs = breakdown(game.study.sums for game in games).costs()
        self._weakness = rush.weakness_of(costs, ratings_in(self._store))
        moments = [(g.name, index, idea) for g in games for index, idea in g.study.slow_moves or ()]
        self._slow_moments = Dice(self.settings.seed).shuffled(moments)

    def next_question(self) -> Work[Question]:
        number = len(self.answers)
        if number % _OWN_EVERY:
            fitting = [each for each in self._slow_moments if each[2] in rush.ideas_up_to(number)]
            fitting.sort(key=lambda moment: -self._weakness.get(moment[2], 0))
            for name, index, idea in fitting[:_OWN_TRIES]:
                self._slow_moments.remove((name, index, idea))
                game = yield from Studies(self._store).game(name)
                if game and (own := (yield from own_question(game, index, idea))):
                    return own
        return (yield from rush.question(self.settings.seed, number, self._weakness))

    def time_out(self) -> None:
        self.clock.stop_at(0)
        self.answer("", is_right=False)

    def answer(self, idea: str, is_right: bool) -> None:
        """Store an answer. One that has no idea, or comes too late, only uses up time."""
        left = rush.ms_left(self.answers)
        ms = left + self.clock.milliseconds
        self.answers.append(Answer(idea, ms, is_right) if ms < left else Answer("", left, False))
        self.clock.stop_at(-rush.ms_left(self.answers))
        saved = self._store.read(RUSHES, self._name)
        played = saved.played if saved else int(self._store.now().timestamp())
        self._store.write(RUSHES, Rush(played, list(self.answers)), self._name)
