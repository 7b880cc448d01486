"""The editor, its menu of programs and the output below it."""

from html import escape

from burrow.maze.lab.library import SHELVES
from burrow.maze.lab.trial import Trial
from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import listen
from burrow.web.browser.editor import load_editor
from burrow.web.browser.elements import CodeEditor, DomEvent
from burrow.web.browser.timers import when_done
from burrow.web.code.playground import ShowCheck, Typed
from burrow.web.code.screen import Bench
from burrow.web.control.events import Press, Submit
from burrow.web.shell.panel import Panel, Send


def markup() -> str:
    groups = "".join(
        f'<optgroup label="{m.words(f"shelf.{shelf}")}">'
        + "".join(f'<option value="{name}">{m.words(name)}</option>' for name in names)
        + "</optgroup>"
        for shelf, names in SHELVES.items()
    )
    bar = m.row(
        f'<select id="program" aria-label="{m.words("name.program")}">{groups}</select>',
        m.button("reset", "undo", "bare"),
        m.button("open_code", "file", "bare"),
        m.button("save_code", "download", "bare"),
        m.hidden_picker("code"),
        style="bar",
    )
    output = (
        f'<div id="output" tabindex="0" role="log" aria-label="{m.words("name.output")}"></div>'
    )
    return m.row(bar, '<div id="editor"></div>', output, style="workbench")


class Workbench:
    def __init__(self, panel: Panel, send: Send) -> None:
        self._panel, self._send = panel, send
        self._menu, self._output = panel.field("#program"), panel.find("#output")
        self._editor: CodeEditor | None = None
        self._drawn: Bench | None = None
        self._in_editor = ("", "")  # The program and its code.
        panel.actions["open_code"] = panel.find('[data-purpose="code"]').click
        listen(
            self._menu, "change", lambda _: send(Submit("program", {"program": self._menu.value}))
        )
        listen(self._output, "click", self._on_output_click)
        loading = load_editor(
            panel.find("#editor"), text("name.code"), self._on_typed, lambda: send(Press("run"))
        )
        when_done(loading, self._on_loaded)

    def draw(self, new: Bench) -> None:
        old, self._drawn = self._drawn, new
        if old is None or old.program != new.program:
            self._menu.value = new.program
        self._draw_code(new)
        is_new_trial = old is None or old.trial is not new.trial
        if new.checks and not (old and old.checks is new.checks):
            rows = (_result_row(index, *result) for index, result in enumerate(new.checks))
            self._output.innerHTML = "".join(rows)
        elif not new.checks and (is_new_trial or (old and old.checks)):
            self._output.textContent = new.trial.output if new.trial else ""
        if is_new_trial and new.trial and new.trial.line and self._editor is not None:
            self._editor.showLine(new.trial.line)

    def _draw_code(self, bench: Bench) -> None:
        program, code = self._in_editor
        if self._editor is not None and (program, code) != (bench.program, bench.code):
            self._in_editor = bench.program, bench.code
            change = self._editor.replace if program == bench.program else self._editor.load
            change(bench.code)

    def _on_loaded(self, editor: CodeEditor | None) -> None:
        self._editor = editor
        if editor is None:
            self._panel.find("#editor").innerHTML = m.note("error.editor")
        elif self._drawn:
            self._draw_code(self._drawn)

    def _on_typed(self) -> None:
        program, code = self._in_editor
        if self._editor is not None and (typed := self._editor.read()) != code:
            self._in_editor = program, typed
            self._send(Typed(typed))

    def _on_output_click(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._send(ShowCheck(int(button.getAttribute("value") or 0)))


def _result_row(index: int, name: str, trial: Trial) -> str:
    outcome = escape(trial.fault or text("lab.passed"))
    words = f"<span><b>{m.words(f'check.{name}')}</b> {outcome}</span>"
    if not trial.fault:
        return f'<p class="passed">{m.icon("check")}{words}</p>'
    show = f'<button type="button" value="{index}">{m.words("action.show")}</button>'
    return f'<p class="failed">{m.icon("close")}{words}{show}</p>'
