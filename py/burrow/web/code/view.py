"""The playground on the page: a maze view, with the editor beside it."""

from burrow.web import markup as m
from burrow.web.browser.loading.sandbox import BrowserSandbox
from burrow.web.code.controller import CodeController
from burrow.web.code.replays import OWN
from burrow.web.code.screen import screen
from burrow.web.editor import versions
from burrow.web.editor import view as editor_view
from burrow.web.maze.layout import layout
from burrow.web.maze.view import MazeView
from burrow.web.shell.page import Page
from burrow.web.shell.view import View


def build(page: Page) -> View:
    sandbox = BrowserSandbox()
    controller = CodeController(page, sandbox)

    def draw() -> None:
        maze_screen, editor_screen = screen(controller)
        view.draw(maze_screen)
        editor.draw(editor_screen)
        sandbox.expect(editor_screen.code)

    tools = (
        m.button("check", "check") + m.button("stop", "stop") + m.button("run", "play", "primary")
    )
    beside = editor_view.markup() + versions.markup()
    markup = m.row(layout(tools, (OWN,), beside), style="view maze-view code-view")
    view = MazeView(page, controller, draw, markup, shortcuts={})
    editor = editor_view.EditorView(view.panel, view.send)
    dialog = versions.VersionsDialog(view.panel, page.store, view.send)
    view.panel.actions["versions"] = lambda: dialog.show(editor.program)
    controller.on_change = draw
    return view
