"""The playground on the page: a maze view, with a workbench beside it."""

from burrow.web import markup as m
from burrow.web.browser.loading.sandbox import BrowserSandbox
from burrow.web.code import editor_view as workbench
from burrow.web.code import versions
from burrow.web.code.controller import Playground
from burrow.web.code.replays import OWN
from burrow.web.code.screen import screen
from burrow.web.maze.layout import layout
from burrow.web.maze.view import MazeView
from burrow.web.shell.page import Page
from burrow.web.shell.view import View


def build(page: Page) -> View:
    sandbox = BrowserSandbox()
    playground = Playground(page, sandbox)
    tools = (
        m.button("check", "check") + m.button("stop", "stop") + m.button("run", "play", "primary")
    )
    beside = workbench.markup() + versions.markup()
    markup = m.row(layout(tools, (OWN,), beside), style="view maze-view code-view")
    view = MazeView(page, playground.maze, playground.handle, markup, shortcuts={})
    bench = workbench.Workbench(view.panel, view.send)
    dialog = versions.VersionsDialog(view.panel, page.store, view.send)
    view.panel.actions["versions"] = lambda: dialog.show(playground.program)

    def draw() -> None:
        maze_screen, bench_screen = screen(playground)
        view.draw(maze_screen)
        bench.draw(bench_screen)
        sandbox.expect(bench_screen.code)

    playground.maze.on_change = draw
    return view
