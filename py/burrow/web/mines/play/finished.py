"""A game that is won or lost."""

from burrow.messages import text
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.review import Verdict, judge
from burrow.web.control.clock import result_text
from burrow.web.control.commands import AnyTask, Command, Message, Task
from burrow.web.control.fair_play import is_unhelped
from burrow.web.control.host import Host
from burrow.web.control.screen import Card
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.board.advice import better_moves, verdict_text
from burrow.web.mines.commands import TakeBack
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.play.racing import result_card
from burrow.web.mines.play.results import estimate_text, rates
from burrow.web.mines.puzzles.progress import card_of, tally
from burrow.web.mines.review.reviewing import reviewing
from burrow.web.mines.screen_parts import ModeScreen, Notes
from burrow.web.mines.train.coach import Coach


class Finished(MinesMode):
    def __init__(self, host: Host, attempt: Attempt, verdict: Verdict | None = None) -> None:
        super().__init__(host, attempt)
        self._verdict = verdict  # The verdict on the losing move, once the task has found it.

    def offers(self) -> dict[str, Command]:
        offers = super().offers()
        if self.attempt.game.moves:
            offers["review"] = reviewing(self)
        if self.attempt.game.result == "lost":
            offers["undo"] = TakeBack()
        if run := self.attempt.rival_run:
            offers["rival_replay"] = reviewing(self, run.game)
        return offers

    def task(self) -> AnyTask | None:
        """Judge the losing move, if there is one. After that, let the coach study the game."""
        game = self.attempt.game
        if game.result != "lost" or self._verdict:
            return Coach(self.host).task()
        before = game.after(len(game.moves) - 1)
        work = judge(before, game.moves[-1], Knowledge(before.position()))
        return Task(work, lambda verdict: Finished(self.host, self.attempt, verdict))

    def screen_part(self) -> ModeScreen:
        if self.attempt.game.result == "lost":
            return ModeScreen(self._loss_notes(), shown_buttons=("review", "undo"))
        last = "share" if self.attempt.settings.puzzle or self.daily else "challenge"
        return ModeScreen(self._win_notes(), shown_buttons=("review", last), card=self._card())

    def _loss_notes(self) -> Notes:
        if self._verdict is None:
            return Notes(Message(text("mines.lost"), "bad"), {})
        lost = text("mines.unlucky" if self._verdict.is_safest else "mines.lost")
        words = f"{lost} {verdict_text(self._verdict, self.game.board)}"
        words = f"{words} {estimate_text(self.attempt.final_score)}".strip()
        return Notes(Message(words, "bad"), better_moves(self._verdict))

    def _win_notes(self) -> Notes:
        attempt = self.attempt
        if attempt.settings.puzzle:
            won = text("journey.won", stars=text("journey.stars", count=attempt.stars))
            return Notes(Message(f"{won} {tally(attempt)}", "good"), {})
        if attempt.rival:
            return Notes(Message(" ".join(result_card(attempt, attempt.rival)[:2]), "good"), {})
        score = attempt.final_score
        parts = [text("mines.won", time=result_text(score.ms), **rates(score))]
        if attempt.settings.strict:
            parts.append(text("strict.slips", count=attempt.slips))
        if attempt.stake and not is_unhelped(attempt):
            parts.append(text("mines.helped"))
        elif attempt.is_best:
            parts.append(text("status.best_time"))
        return Notes(Message(" ".join(parts), "good"), {})

    def _card(self) -> Card:
        if self.attempt.settings.puzzle:
            return card_of(self.attempt)
        if rival := self.attempt.rival:
            return result_card(self.attempt, rival)
        daily = self.daily.summary if self.daily else ""
        best = text("status.best_time") if self.attempt.is_best else ""
        score, has_no_record = self.attempt.final_score, not is_unhelped(self.attempt)
        remark = text("card.no_record") if self.attempt.stake and has_no_record else best
        detail = [
            result_text(score.ms),
            daily or text("card.rates", **rates(score)),
            "" if daily else remark,
        ]
        return Card(text("card.mines"), " · ".join(filter(None, detail)))
