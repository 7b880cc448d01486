"""Going through a game move by move, with the verdict on each."""

from collections import Counter
from typing import TYPE_CHECKING

from burrow.messages import text
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.review import Verdict, judge, review
from burrow.web.dom import listen
from burrow.web.mines.marks import verdict_marks, verdict_text

if TYPE_CHECKING:
    from burrow.web.mines.view import MinesView

_GUESSES = ("forced", "needless")


class Reviewer:
    def __init__(self, view: "MinesView") -> None:
        self._view = view
        self._slider = view.find("#scrubber")
        self._verdicts: list[Verdict] = []
        listen(self._slider, "input", lambda _: self.go_by(0))
        view.actions |= {
            "review": self.begin,
            "earlier": lambda: self.go_by(-1),
            "later": lambda: self.go_by(1),
            "next_guess": self._next_guess,
            "done": self._end_by_hand,
        }

    @property
    def is_open(self) -> bool:
        return bool(self._verdicts)

    def begin(self) -> None:
        self._view.shell.run(text("busy.thinking"), review(self._view.game), self._open)

    def end(self) -> None:
        self._verdicts = []

    def explain_loss(self) -> None:
        view, game = self._view, self._view.game
        before = game.after(len(game.moves) - 1)

        def show(verdict: Verdict) -> None:
            view.table.annotate(
                {c: m for c, m in verdict_marks(verdict).items() if m.kind == "safe"}
            )
            view.shell.status.add(verdict_text(verdict))

        work = judge(before, game.moves[-1], Knowledge(before.position()))
        view.shell.run(text("busy.thinking"), work, show)

    def go_by(self, moves: int) -> None:
        """The slider counts the moves made; the one to come is shown with its verdict."""
        self._slider.value = int(self._slider.value) + moves
        view, made = self._view, int(self._slider.value)
        view.table.update(view.game.after(made))
        if made == len(self._verdicts):
            kinds = Counter(verdict.kind for verdict in self._verdicts)
            counts = {kind: kinds[kind] for kind in ("safe", "forced", "needless")}
            marks, words = {}, text("review.summary", **counts)
        else:
            verdict, move = self._verdicts[made], view.game.moves[made]
            is_flag = move.action in ("flag", "mark")
            place = text("review.move", move=made + 1, moves=len(self._verdicts))
            words = f"{place} {text('judged.flag') if is_flag else verdict_text(verdict)}"
            marks = verdict_marks(verdict)
            view.table.scroll_to(verdict.cell)
        view.table.annotate(marks)
        view.shell.status.say(words, "note")
        self._slider.setAttribute("aria-valuetext", words)

    def _open(self, verdicts: list[Verdict]) -> None:
        if not verdicts:
            return
        self._verdicts = verdicts
        self._slider.max = len(verdicts)
        self._slider.value = len(verdicts) - (self._view.game.result == "lost")
        self._view.find(".timeline").innerHTML = "".join(
            f'<circle class="{verdict.kind}" cx="{made / len(verdicts):.2%}" cy="4" r="3"/>'
            for made, verdict in enumerate(verdicts)
            if verdict.kind in _GUESSES
        )
        self._view.button("next_guess").disabled = not self._guesses()
        self._view.announce()
        self._view.update_clock()
        self.go_by(0)
        self._slider.focus()

    def _guesses(self) -> list[int]:
        return [made for made, verdict in enumerate(self._verdicts) if verdict.kind in _GUESSES]

    def _next_guess(self) -> None:
        made, guesses = int(self._slider.value), self._guesses()
        self.go_by(next((guess for guess in guesses if guess > made), guesses[0]) - made)

    def _end_by_hand(self) -> None:
        self.end()
        self._view.show()
