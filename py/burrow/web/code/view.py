"""The playground: the maze view, with an editor beside it and the learner as one more algorithm."""

import re
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from burrow.dice import fresh_seed
from burrow.maze.formats.native import to_json
from burrow.maze.lab.checks import check
from burrow.maze.lab.trial import Trial, run
from burrow.maze.making.building import applied
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import SOLVERS
from burrow.maze.verdicts import verdict_text
from burrow.messages import text
from burrow.packing import pack
from burrow.query import Query
from burrow.web import markup as m
from burrow.web.background import Background
from burrow.web.code import workbench
from burrow.web.dom import Event, listen
from burrow.web.maze import shelf
from burrow.web.maze.making import Made, on_show
from burrow.web.maze.solving import Entrants
from burrow.web.maze.view import MazeView
from burrow.web.shell import Shell
from burrow.work import Work

_OWN = "own"


class CodeView(MazeView):
    name = "code"
    guests = (_OWN,)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.root.classList.add("maze-view")
        self.find(".stage").insertAdjacentHTML("beforebegin", workbench.markup())
        buttons = (
            m.button("check", "check")
            + m.button("stop", "stop")
            + m.button("run", "play", "primary")
        )
        self.find(".tools").insertAdjacentHTML("beforeend", buttons)
        self._bench = workbench.Workbench(self, lambda: self.button("run").click())
        self._python = Background()  # Its own, since the learner's code may do anything to it.
        self._output = self.find("#output")
        self._checked: list[tuple[str, Trial]] = []
        self.actions |= {"run": self._run, "stop": self._stop, "check": self._check}
        listen(self._output, "click", self._on_output_click)

    def parse(self, query: Query) -> Puzzle:
        return super().parse(query) if query else Puzzle(MazeSettings(15, 12, 1, braid=30))

    def prepare(self, puzzle: Puzzle) -> Work[Made]:
        made = super().prepare(puzzle)
        yield from self._bench.load()
        return (yield from made)

    def introduction(self) -> str:
        return (self.made and self.made.note) or text("lab.about")

    def receive(self, data: bytes, purpose: str) -> None:
        if purpose == "code" or re.search(rb"(?m)^def \w+\(", data[:100_000]):
            self._bench.open_file(data)
            self.shell.status.say(text("lab.opened"))
        else:
            super().receive(data, purpose)

    def solve(self, solvers: list[str], watched: bool) -> None:
        if _OWN not in solvers:
            super().solve(solvers, watched)
            return

        def enter(trial: Trial) -> None:
            if trial.is_solver and not trial.fault:
                rivals = {name: SOLVERS[name].steps for name in solvers if name != _OWN}
                self.watch_solvers({_OWN: trial.replay, **rivals}, watched)
            else:
                self._show_trial(trial)

        self._call(run, enter, self.begin_help(), fresh_seed())

    def _run(self) -> None:
        self._call(run, self._show_trial, self.begin_help(), fresh_seed())

    def _check(self) -> None:
        self.begin_help()
        kind, _, exercise = self._bench.name.partition(".")
        self._call(check, self._show_checks, exercise if kind == "starter" else "")

    def _call(
        self, function: Callable[..., Any], on_done: Callable[[Any], None], *rest: object
    ) -> None:
        code = self._bench.code
        self._output.replaceChildren()
        self.shell.status.say(text("lab.running"))
        work = self._python.call(function, code, *rest, needs_numpy="numpy" in code)
        self.shell.run(text("lab.running"), work, on_done)

    def _stop(self) -> None:
        self.begin_help()
        self.shell.status.say(text("lab.stopped"))

    def _show_trial(self, trial: Trial, keeps_output: bool = False) -> None:
        if not keeps_output:
            self._output.textContent = trial.output
        if trial.line:
            self._bench.show_line(trial.line)
        if not trial.is_solver:
            self._show_making(trial)
            return
        visited = len({cell for _, _, cell in trial.steps})
        good = verdict_text(_OWN, trial.solution, visited), "good"
        result = (trial.fault, "bad") if trial.fault else good
        entrants: Entrants = {_OWN: trial.replay}
        self.watch_solvers(entrants, watched=True, ending=partial(self._conclude, trial, result))
        self.shell.status.say(*result)

    def _conclude(self, trial: Trial, result: tuple[str, str]) -> None:
        self.point_at(trial.cell)
        self.shell.status.say(*result)

    def _show_making(self, trial: Trial) -> None:
        blank = Maze(trial.maze.grid, walled=not trial.builds_walls)
        result = (trial.fault, "bad") if trial.fault else (text("lab.made"), "good")

        def finish() -> None:
            self._adopt_maze(trial.maze)
            self._conclude(trial, result)

        self.watch(*on_show(blank, applied(trial.steps, blank), trial.builds_walls), finish)
        self.shell.status.say(*result)

    def _adopt_maze(self, maze: Maze) -> None:
        self.take_over(
            Made(shelf.puzzle_for(self.shell.store, pack(to_json(maze))), maze, maze, "")
        )

    def _show_checks(self, results: list[tuple[str, Trial]]) -> None:
        self._checked = results
        self._output.innerHTML = "".join(
            _result_row(n, *result) for n, result in enumerate(results)
        )
        failed = [trial for _, trial in results if trial.fault]
        if failed:
            self.shell.status.say(
                text("lab.failed", count=len(failed), total=len(results), first=failed[0].fault),
                "bad",
            )
        else:
            self.shell.status.say(text("lab.all_passed", count=len(results)), "good")

    def _on_output_click(self, event: Event) -> None:
        if button := event.target.closest("button"):
            _, trial = self._checked[int(button.value)]
            self._adopt_maze(trial.maze)
            self._show_trial(trial, keeps_output=True)


def _result_row(index: int, name: str, trial: Trial) -> str:
    outcome = escape(trial.fault or text("lab.passed"))
    words = f"<span><b>{m.words(f'check.{name}')}</b> {outcome}</span>"
    if not trial.fault:
        return f'<p class="passed">{m.icon("check")}{words}</p>'
    show = f'<button type="button" value="{index}">{m.words("action.show")}</button>'
    return f'<p class="failed">{m.icon("close")}{words}{show}</p>'
