"""The editor, with its menu of programs and its task above, and the output below."""

from html import escape

from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import listen, write_text
from burrow.web.browser.elements import CodeEditor, DomEvent
from burrow.web.browser.loading.editor import load_editor
from burrow.web.browser.timers import when_done
from burrow.web.control.events import Press, Submit
from burrow.web.editor.events import ShowCheck, Typed
from burrow.web.editor.screen import CheckRow, EditorScreen
from burrow.web.shell.panel import Panel, Send


def markup() -> str:
    bar = m.row(
        f'<select id="program" aria-label="{m.words("name.program")}"></select>',
        m.button("add_case", "add", "bare"),
        m.button("remove_program", "delete", "bare"),
        m.button("versions", "history", "bare"),
        m.button("reset", "reset", "bare"),
        m.button("open_code", "file", "bare"),
        m.button("save_code", "download", "bare"),
        m.button("share_code", "share", "bare"),
        m.hidden_picker("code"),
        style="bar",
    )
    task = f'<details id="task" open><summary>{m.words("name.task")}</summary><p></p></details>'
    output = (
        f'<div id="output" tabindex="0" role="log" aria-label="{m.words("name.output")}"></div>'
    )
    editor = f'<div id="editor">{m.note("busy.downloading")}</div>'
    return m.row(bar, task, editor, output, style="editor-pane")


class EditorView:
    def __init__(self, panel: Panel, send: Send) -> None:
        self._panel, self._send = panel, send
        self._menu, self._output = panel.field("#program"), panel.find("#output")
        self._editor: CodeEditor | None = None
        self._drawn: EditorScreen | None = None
        self._in_editor = ("", "")  # The program and its code.
        panel.actions["open_code"] = panel.find('[data-purpose="code"]').click
        listen(self._menu, "change", lambda _: self._on_choice())
        listen(self._output, "click", self._on_output_click)
        loading = load_editor(
            panel.find("#editor"), text("name.code"), self._on_typed, lambda: send(Press("run"))
        )
        when_done(loading, self._on_loaded)

    @property
    def program(self) -> str:
        """The one that the menu shows."""
        return self._menu.value

    def draw(self, new: EditorScreen) -> None:
        old, self._drawn = self._drawn, new
        if old is None or (old.menu, old.program, old.task) != (new.menu, new.program, new.task):
            self._menu.innerHTML = "".join(_group(*group) for group in new.menu.items())
            self._menu.value = new.program
            self._panel.find("#task").hidden = not new.task
            write_text(self._panel.find("#task p"), new.task)
        if old is None or (old.checks, old.output) != (new.checks, new.output):
            self._draw_output(new)
        if old is None or old.is_watched != new.is_watched:
            self._panel.root.toggleAttribute("data-own-run", new.is_watched)
        self._draw_code(old, new)

    def _draw_output(self, screen: EditorScreen) -> None:
        failures_first = sorted(enumerate(screen.checks), key=lambda row: not row[1].fault)
        rows = "".join(_result_row(index, result) for index, result in failures_first)
        self._output.innerHTML = escape(screen.output) + rows
        self._output.scrollTop = 0 if rows else self._output.scrollHeight

    def _draw_code(self, old: EditorScreen | None, new: EditorScreen) -> None:
        if self._editor is None:
            return
        (program, code), self._in_editor = self._in_editor, (new.program, new.code)
        if code != new.code or not program:
            change = self._editor.replace if program == new.program else self._editor.load
            change(new.code)
        if old is None or old.running_line != new.running_line:
            self._editor.lightLine(new.running_line)
        if old is None or old.faulty_line != new.faulty_line:
            self._editor.showLine(new.faulty_line)

    def _on_choice(self) -> None:
        self._send(Submit("program", {"program": self._menu.value}))
        if self._drawn:  # The choice may have led to the other playground.
            self._menu.value = self._drawn.program

    def _on_loaded(self, editor: CodeEditor | None) -> None:
        self._editor = editor
        if editor is None:
            self._panel.find("#editor").innerHTML = m.note("error.editor")
        elif self._drawn:
            self._draw_code(None, self._drawn)

    def _on_typed(self) -> None:
        program, code = self._in_editor
        if self._editor is not None and (typed := self._editor.read()) != code:
            self._in_editor = program, typed
            self._send(Typed(typed))

    def _on_output_click(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            self._send(ShowCheck(int(button.getAttribute("value") or 0)))


def _group(group: str, titles: dict[str, str]) -> str:
    options = (f'<option value="{name}">{escape(title)}</option>' for name, title in titles.items())
    return f'<optgroup label="{m.words(f"program_group.{group}")}">{"".join(options)}</optgroup>'


def _result_row(index: int, row: CheckRow) -> str:
    outcome = escape(row.fault or text("code.passed"))
    words = f"<span><b>{escape(row.name)}</b> {outcome}<small>{escape(row.figures)}</small></span>"
    show = f'<button type="button" value="{index}">{m.words("action.show")}</button>'
    style, icon = ("failed", "close") if row.fault else ("passed", "check")
    return f'<p class="{style}">{m.icon(icon)}{words}{show * row.can_show}</p>'
