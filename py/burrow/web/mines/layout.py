"""The elements of the Minesweeper view."""

from burrow.mines.settings import LEVELS
from burrow.web import markup as m


def layout() -> str:
    levels = m.options("level", [*LEVELS, "custom"])
    hud = m.row(
        m.readout("mines-left", "mine"),
        f'<select id="level" aria-label="{m.words("name.level")}">{levels}</select>',
        m.readout("clock", "clock"),
        style="hud",
    )
    table = f'<table id="minefield" role="grid" aria-label="{m.words("mines.field")}"></table>'
    tools = m.row(
        m.button("options", "options"),
        m.button("new_game", "new", "primary"),
        m.button("flag_mode", "flag"),
        style="tools",
    )
    options = m.dialog(
        "options",
        m.form(
            "custom",
            m.row(m.entry("width"), m.entry("height"), m.entry("mines")),
            m.entry("seed"),
            buttons=m.submit("start"),
        ),
        m.section(
            "section.this_game",
            m.row(m.button("restart", "undo")),
            m.form("mines-preferences", m.switch("large_cells")),
        ),
    )
    return hud + m.row(table, style="board") + tools + options
