"""A game that is won or lost."""

from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.review import Verdict, judge
from burrow.web.control.commands import (
    AnyTask,
    Command,
    Task,
)
from burrow.web.control.host import Host
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.coach import Coach
from burrow.web.mines.commands import TakeBack
from burrow.web.mines.modes.base import AtField
from burrow.web.mines.modes.playing import Paused, Playing
from burrow.web.mines.modes.reviewing import reviewing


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
            return Coach(self.host).task(self)
        before = game.after(len(game.moves) - 1)
        work = judge(before, game.moves[-1], Knowledge(before.position()))
        return Task(work, lambda verdict: Finished(self.host, self.attempt, verdict))


def at_rest(host: Host, attempt: Attempt) -> AtField:
    """The mode of an attempt when nothing else has been asked for."""
    if attempt.is_over:
        return Finished(host, attempt)
    return Paused(host, attempt) if attempt.is_paused else Playing(host, attempt)
