"""The elements of the maze view."""

from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.ends import ENDS
from burrow.maze.settings import MASKS
from burrow.maze.solvers import SOLVERS
from burrow.web import markup as m


def layout(guests: tuple[str, ...]) -> str:
    stage = (
        '<div class="board stage" tabindex="0" role="application" aria-describedby="spoken"'
        f' aria-label="{m.words("maze.stage")}"></div>'
    )
    tools = m.row(
        m.button("options", "options"),
        m.button("solve", "route"),
        m.button("hint", "hint"),
        m.button("clear", "close"),
        m.button("new_maze", "new", "primary"),
        style="tools",
    )
    figures = m.dialog("figures", '<div id="maze-figures"></div>')
    return _hud() + stage + tools + _options() + _solving(guests) + figures


def _hud() -> str:
    playing = m.row(
        m.readout("clock", "clock"),
        m.readout("moves", "route"),
        m.readout("strikes", "close"),
        m.button("figures", "chart", "bare"),
        style="while-playing",
    )
    watching = m.row(
        m.button("pause", "pause", "bare"),
        m.button("step", "step", "bare"),
        f'<input id="speed" type="range" min="0" max="16" aria-label="{m.words("name.speed")}">',
        m.button("skip", "skip", "bare"),
        style="while-watching",
    )
    editing = m.row(m.button("undo", "undo"), m.button("done", "check"), style="while-editing")
    zoom = m.row(
        m.button("zoom_out", "zoom-out", "bare"),
        m.button("zoom_in", "zoom-in", "bare"),
        style="zoom",
    )
    return m.row(playing, watching, editing, zoom, style="hud")


def _options() -> str:
    more = m.details(
        "section.more", m.row(m.select("ends", "ends", ENDS), m.entry("braid")), m.entry("seed")
    )
    return m.dialog(
        "options",
        m.row(
            m.button("daily", "calendar"),
            m.button("edit", "edit"),
            m.button("restart", "undo"),
            m.button("files", "file"),
            m.button("worksheets", "print"),
            m.button("figures", "chart"),
            style="shortcuts",
        ),
        m.form(
            "maze-settings",
            m.row(m.select("grid", "grid", GRIDS), m.select("shape", "shape", MASKS)),
            m.entry("word", "text"),
            m.picker("picture"),
            '<input type="hidden" name="mask">',
            m.row(m.entry("width"), m.entry("height")),
            m.row(m.select("algorithm", "generator", GENERATORS), m.entry("density")),
            '<p class="note"></p>',
            m.row(m.switch("strikes"), m.switch("fog")),
            more,
            buttons=m.submit("make"),
        ),
        m.section(
            "section.look", m.form("maze-preferences", m.switch("thin_walls"), m.switch("watch"))
        ),
    )


def _solving(guests: tuple[str, ...]) -> str:
    racers = m.row(
        *(m.switch(name, f"solver.{name}") for name in (*guests, *SOLVERS)), style="columns"
    )
    return m.dialog(
        "solving",
        m.form(
            "solver",
            m.select("solver", "solver", SOLVERS),
            '<p class="note"></p>',
            buttons=m.submit("watch") + m.submit("solve_now", ""),
        ),
        m.section("section.race", m.form("racers", racers, buttons=m.submit("race", ""))),
        m.section("section.distances", m.row(m.button("heat"))),
    )
