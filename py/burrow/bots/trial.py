"""One game of a bot, played again from its recording and judged by the exact odds."""

from dataclasses import dataclass

from burrow.bots.playing import BotError, click
from burrow.bots.recording import Recording, read_recording
from burrow.mines.game import Game
from burrow.mines.reasoning.review import Verdict, review
from burrow.sandbox.replies import bad_reply
from burrow.work import Work


@dataclass(eq=False)
class Trial:
    game: Game  # As the bot left it.
    recording: Recording
    verdicts: list[Verdict]  # One for each of the bot's own clicks.
    fault: str = ""  # What went wrong, if anything.
    shown_first: int | None = None  # The index of the click that an exercise did not accept.

    def before(self, index: int) -> Game:
        """Give the game as it stood before one of the bot's clicks."""
        return self.game.after(len(self.game.moves) - len(self.verdicts) + index)


def judge(reply: str, begun: Game) -> Work[Trial]:
    """Raises InputError if the reply is no recording of a game that began so."""
    recording, game = read_recording(reply, begun), begun.after(len(begun.moves))
    try:
        for cell in recording.cells:
            click(game, cell)
    except BotError:
        raise bad_reply() from None
    if game.result == "playing" and not recording.fault:
        raise bad_reply()
    verdicts = (yield from review(game))[len(begun.moves) :]
    return Trial(game, recording, verdicts, recording.fault)
