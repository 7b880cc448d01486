"""The markup of the maze view, and which of its buttons share a place or come and go."""

from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.ends import ENDS
from burrow.maze.making.grades import GRADES
from burrow.maze.settings import MASKS
from burrow.maze.solvers import SOLVERS
from burrow.web import markup as m
from burrow.web.maze.make.actions import ROOMS, TOYS
from burrow.web.maze.make.stamps import STAMPS
from burrow.web.maze.watch.settings import FASTEST

# Buttons that are enabled only while the mode offers them. Any button not named here always is.
ENABLED_WHEN_OFFERED = (
    "clear_edits",
    "harder",
    "undo",
    "redo",
    "heat",
    "watch_making",
    "step",
    "step_back",
    "skip",
)
NEED_A_MAZE = ("files", "worksheets", "solve", "solvers", "share")  # Enabled once the maze is made.

# The buttons of a slot share one place, so that no button moves when another comes or goes.
SOLVE_SLOT = ("solve", "take_back")
HINT_SLOT = ("hint", "clear", "again", "challenge")
NEW_SLOT = ("new_maze", "restart", "share", "edit")
PLAY_SLOT = ("pause", "play")


def layout(tools: str, guests: tuple[str, ...] = (), beside: str = "") -> str:
    """`guests` names solvers that can race here, besides the built-in ones."""
    stage = (
        '<div class="stage" tabindex="0" role="application" aria-describedby="spoken"'
        f' aria-label="{m.words("maze.stage")}"></div>'
    )
    second = m.button("solve", "route") + m.button("take_back", "undo")
    bar = m.row(m.button("options", "options"), second, tools, style="tools")
    figures = m.dialog("figures", '<div id="maze-figures"></div>')
    desk = m.row(
        stage,
        _reading(),
        _timeline(),
        inspector(),
        _stamps(),
        '<div id="race" hidden></div>',
        style="board desk",
    )
    challenge = m.dialog("challenge", "<form></form>")
    ending = m.dialog("ending", '<div id="finale"></div>', m.row(m.button("onward", "", "primary")))
    dialogs = _options() + _level() + _solving(guests) + figures + challenge + ending
    return _hud() + beside + desk + m.card() + bar + _maker_tools() + dialogs


def game_tools() -> str:
    """The last two slots of the toolbar. The playground has its own buttons there."""
    return (
        m.button("hint", "hint")
        + m.button("clear", "close")
        + m.button("again", "undo")
        + m.button("challenge", "flag")
        + m.button("new_maze", "new", "primary")
        + m.button("restart", "new")
        + m.button("share", "share", "primary")
        + m.button("edit", "edit")
    )


def _maker_tools() -> str:
    """The level maker's toolbar, which replaces the usual one."""
    return m.row(
        m.button("options", "options"),
        m.button("level", "games"),
        m.button("harder", "hint"),
        m.button("play_level", "play", "primary"),
        style="tools maker-tools",
    )


def _stamps() -> str:
    buttons = "".join(
        f'<button type="button" class="bare" data-action="stamp_{stamp}" title="{label}">'
        f"{m.art(sprite)}<span>{label}</span></button>"
        for stamp, sprite in STAMPS.items()
        if (label := m.words(f"action.stamp_{stamp}"))
    )
    return f'<div id="stamps" role="group" aria-label="{m.words("name.stamps")}">{buttons}</div>'


def _level() -> str:
    """The level maker's dialog: the level's name, ways to hand it on, and new rooms."""
    shortcuts = ("share", "share"), ("worksheets", "print"), ("files", "file"), ("levels", "games")
    return m.dialog(
        "own-level",
        m.form("naming", m.name_entry("level_name"), m.submit("name_level", "")),
        m.row(*(m.button(*shortcut) for shortcut in shortcuts), style="shortcuts"),
        m.section("section.new_level", m.row(*(m.button(f"room_{size}") for size in ROOMS))),
        m.note("make.copying"),
    )


def _hud() -> str:
    """The bar above the board. The styles show one of its rows, by the view's `data-mode`."""
    custom = f'<option value="custom">{m.words("section.custom_maze")}</option>'
    grades = m.options("grade", GRADES) + custom
    playing = m.row(
        '<b id="title"></b>',
        f'<select id="grade" aria-label="{m.words("name.grade")}">{grades}</select>',
        m.readout("clock", "clock"),
        m.readout("moves", "route"),
        '<p id="bag" role="img"></p>',
        m.readout("strikes", "close"),
        m.button("figures", "chart", "bare"),
        style="while-playing",
    )
    watching = m.row(
        playback_buttons(),
        m.button("skip", "skip", "bare"),
        f'<div class="speed"><span id="rate" aria-hidden="true"></span><input id="speed"'
        f' type="range" min="0" max="{FASTEST}" aria-label="{m.words("name.speed")}"></div>',
        style="while-watching",
    )
    editing = m.row(
        m.button("undo", "undo", "bare"),
        m.button("redo", "redo", "bare"),
        m.button("clear_edits", "delete", "bare"),
        '<b id="level-name"></b>',
        style="while-editing",
    )
    checking = m.row(
        m.button("swap"),
        m.button("show_route"),
        m.button("save_route", "download", "bare"),
        m.button("play_it", "play"),
        m.button("put_away", "close"),
        style="while-checking",
    )
    brushing = m.row(
        m.button("brush_wall"),
        m.button("brush_floor"),
        m.button("undo_stroke", "undo", "bare"),
        m.button("done_brushing", "check", "primary"),
        style="while-brushing",
    )
    zoom = m.row(
        m.button("zoom_out", "zoom-out", "bare"),
        m.button("zoom_in", "zoom-in", "bare"),
        style="zoom",
    )
    return m.row(playing, watching, editing, checking, brushing, zoom, style="hud")


def _reading() -> str:
    """An opened file, which covers the board."""
    tools = m.row(
        m.button("fix_walls", "edit"),
        '<p class="note"></p>',
        m.button("file_zoom_out", "zoom-out", "bare"),
        m.button("file_zoom_in", "zoom-in", "bare"),
        style="file-tools",
    )
    return f'<div id="reading" hidden><div class="desk-top"></div>{tools}</div>'


def playback_buttons() -> str:
    return (
        m.button("step_back", "step-back", "bare")
        + m.button("pause", "pause", "bare")
        + m.button("play", "play", "bare")
        + m.button("step", "step", "bare")
    )


def step_slider() -> str:
    return (
        f'<input id="step" type="range" min="0" aria-label="{m.words("name.step")}">'
        '<span id="position" aria-hidden="true"></span>'
    )


def _timeline() -> str:
    timeline = m.row(
        step_slider(),
        m.button("costs", "costs", "bare"),
        m.button("inspect", "code", "bare"),
        m.button("share_step", "share", "bare"),
        style="scrubber",
    )
    return f'<ul id="legend" aria-label="{m.words("name.legend")}"></ul>{timeline}'


def inspector() -> str:
    return (
        f'<section id="inspector" aria-label="{m.words("action.inspect")}">'
        '<div class="state" tabindex="0"><div id="frontier"></div><div id="variables"></div></div>'
        f'<div id="calls"></div><ol id="source" tabindex="0" aria-label="{m.words("name.source")}">'
        "</ol></section>"
    )


def _options() -> str:
    more = m.details(
        "section.more",
        m.select("ends", "ends", ENDS),
        m.row(m.entry("braid"), m.entry("weave"), m.entry("terrain")),
        m.entry("seed", if_blank="maze.any_seed"),
        '<p id="seed-on-show" class="note"></p>',
    )
    custom = m.form(
        "maze-settings",
        m.row(m.select("grid", "grid", GRIDS), m.select("shape", "shape", MASKS)),
        m.entry("word", "text"),
        m.picker("picture"),
        '<input type="hidden" name="mask">',
        m.row(m.entry("width"), m.entry("height")),
        m.row(m.select("algorithm", "generator", GENERATORS), m.entry("density")),
        '<p class="note"></p>',
        more,
        buttons=m.submit("make"),
    )
    grades = "".join(
        f'<button type="button" data-action="{grade}">{m.words(f"grade.{grade}")}</button>'
        for grade in GRADES
    )
    switches = ("rocket", "thin_walls", "watch", "ask_before_help")
    return m.dialog(
        "options",
        m.row(
            m.button("share", "share"),
            m.button("restart", "undo"),
            m.button("games", "games"),
            m.button("edit", "edit"),
            m.button("files", "file"),
            m.button("worksheets", "print"),
            m.button("figures", "chart"),
            style="shortcuts",
        ),
        m.section(
            "section.new_maze",
            m.row(grades, style="grades"),
            m.row(*(m.button(f"toy_{toy}", toy) for toy in TOYS), style="shortcuts toys"),
            m.details("section.custom_maze", custom),
        ),
        m.form("rules", m.row(m.switch("strikes"), m.switch("fog")), m.note("maze.rules")),
        m.row(
            m.button("solvers", "route")
        ),  # Among pieces, the toolbar has Undo in place of Solve.
        m.section("section.preferences", m.preferences(*map(m.switch, switches))),
    )


def _solving(guests: tuple[str, ...]) -> str:
    racers = m.row(
        *(m.switch(name, f"solver.{name}") for name in (*guests, *SOLVERS)), style="columns"
    )
    return m.dialog(
        "solving",
        m.cost("maze.cost_solve"),
        m.form(
            "solver",
            m.select("solver", "solver", SOLVERS),
            '<p class="note"></p>',
            buttons=m.submit("watch") + m.submit("solve_now", ""),
        ),
        m.button("solve_a_picture", "file"),
        m.section("section.race", m.form("racers", racers, buttons=m.submit("race", ""))),
        m.section(
            "section.to_see",
            m.row(*map(m.button, ("heat", "watch_making", "open_field")), style="choices"),
        ),
    )
