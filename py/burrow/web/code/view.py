"""The playground on the page: a maze view, with a workbench beside it."""

from burrow.web import markup as m
from burrow.web.browser.background import Background
from burrow.web.code import workbench
from burrow.web.code.playground import OWN, Playground
from burrow.web.code.screen import screen
from burrow.web.maze.layout import layout
from burrow.web.maze.view import MazeView
from burrow.web.shell.page import Page
from burrow.web.shell.view import View


def build(page: Page) -> View:
    playground = Playground(page, Background())
    tools = (
        m.button("check", "check") + m.button("stop", "stop") + m.button("run", "play", "primary")
    )
    markup = m.row(layout(tools, (OWN,), workbench.markup()), style="view maze-view code-view")
    view = MazeView(page, playground.maze, playground.handle, markup, shortcuts={})
    bench = workbench.Workbench(view.panel, view.send)

    def draw() -> None:
        maze_screen, bench_screen = screen(playground)
        view.draw(maze_screen)
        bench.draw(bench_screen)

    playground.maze.on_change = draw
    return view
