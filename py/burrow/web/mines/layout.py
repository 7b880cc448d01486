"""The markup of the Minesweeper view, and the rules for which of its buttons are shown."""

from burrow.mines.boards.grids import GRIDS
from burrow.mines.settings import PRESETS
from burrow.web import markup as m
from burrow.web.mines.play.new_games import DEALINGS
from burrow.web.saved.preferences import CELL_SIZES, HOLD_TIMES
from burrow.web.saved.records import PENCILS

# The buttons of a slot share one place, and exactly one of them is shown: the first, unless the
# mode names another in its `shown_buttons`. Each is enabled only while the mode offers it.
SLOTS = (
    ("hint", "stop", "review", "why"),
    ("new_game", "pencil", "next_puzzle"),
    ("flag_mode", "undo", "share", "challenge", "retry"),
    ("pause", "figures", "puzzles"),
    ("play", "hold"),
)
_PENCILS = tuple(f"pencil{pencil}" for pencil in PENCILS)
TOOLS_FOR_THINKING = ("pencil", *_PENCILS, "suppose")
SAVE_KINDS = ("position", "replay", "mbf", "hex", "link", "puz")
# These buttons have a place of their own, and are enabled only while the mode offers them.
# A button that is in neither list is always enabled.
ENABLED_WHEN_OFFERED = (
    *("restart", "odds", "autoplay"),
    *("earlier", "later", "next_moment", "step_back", "step_on"),
    *("replay_speed", "rival_replay"),
    *(*_PENCILS, "suppose", "erase"),
    *(f"save_{kind}" for kind in SAVE_KINDS),
)


def field_table() -> str:
    label = m.words("mines.field")
    return f'<table id="minefield" class="minefield" role="grid" aria-label="{label}"></table>'


def layout() -> str:
    curtain = m.row(m.button("resume", "play", "primary"), style="curtain")
    figures = m.dialog(
        "figures",
        '<div id="game-figures"></div>',
        m.row(m.button("speed", "clock")),
        m.section("section.results", m.select("results", "", ()), '<div id="level-figures"></div>'),
    )
    saving = m.row(*(m.button(f"save_{kind}") for kind in SAVE_KINDS), style="columns")
    files = m.dialog(
        "files", m.opener("mines.opens", takes_many=True), m.section("section.save", saving)
    )
    return (
        _hud()
        + m.row(field_table(), '<svg id="trail" aria-hidden="true"></svg>', style="board")
        + m.row('<div id="race" hidden></div>', m.button("rival_replay"), style="race-row")
        + curtain
        + m.card()
        + _tools()
        + _proof_tools()
        + _options()
        + figures
        + files
        + m.dialog("challenge", "<form></form>")
    )


def placeholder() -> str:
    """Return the placeholder that a newcomer sees until Python is ready. The build calls this."""
    width, height, mines = PRESETS["beginner"]
    rows = f"<tr>{'<td class=covered></td>' * width}</tr>" * height
    fit = f'data-fit="[{width}, {height}, 0, true]"'
    field = m.row(
        f'<table class="minefield" aria-hidden="true" {fit}>{rows}</table>', style="board"
    )
    hud = _hud().replace('id="mines-left">', f'id="mines-left">{mines}')
    for chosen in ("beginner", "easy"):
        hud = hud.replace(f'<option value="{chosen}"', f'<option selected value="{chosen}"')
    controls = f'<div class="view" inert>{hud}{_tools()}</div>'
    return f'<div class="view mines-view placeholder" data-mode="playing">{field}{controls}</div>'


def _tools() -> str:
    """Return the toolbar. It has four places, of which all but the first are `SLOTS`.

    The style `later` hides a button in the placeholder, where no screen has chosen one yet.
    """
    return m.row(
        m.button("options", "options"),
        m.button("hint", "hint"),
        m.button("stop", "close", "later"),
        m.button("review", "review", "later"),
        m.button("why", "hint", "later"),
        m.button("new_game", "new", "primary"),
        m.button("pencil", "edit", "later"),
        m.button("next_puzzle", "right", "primary later"),
        m.button("flag_mode", "flag"),
        m.button("undo", "undo", "later"),
        m.button("share", "share", "later"),
        m.button("challenge", "flag", "later"),
        m.button("retry", "undo", "later"),
        style="tools",
    )


def _proof_tools() -> str:
    """Return the toolbar of a proof, just below its sentence. Next lies where Hint or Why? was."""
    return m.row(
        m.button("step_back", "left"),
        m.button("step_on", "right", "primary"),
        m.button("end_proof", "close"),
        style="tools proof-tools",
    )


def _hud() -> str:
    """Return the bar above the board. It has four rows, and `data-mode` shows one of them."""
    presets = "".join(
        f'<option value="{name}" data-field="{" ".join(map(str, field))}">'
        f"{m.words(f'level.{name}')}</option>"
        for name, field in (PRESETS | {"custom": ()}).items()
    )
    fair = f'<optgroup label="{m.words("switch.noguess")}">{m.options("dealing", DEALINGS[1:])}'
    dealings = f"{m.options('dealing', DEALINGS[:1])}{fair}</optgroup>"
    playing = m.row(
        m.readout("mines-left", "mine"),
        '<span id="stars"></span>',
        '<b id="title"></b>',
        f'<select id="level" aria-label="{m.words("name.level")}">{presets}</select>',
        f'<select id="logic" aria-label="{m.words("name.logic")}">{dealings}</select>',
        f'<select id="daily-grade" aria-label="{m.words("name.grade")}" hidden></select>',
        m.readout("clock", "clock", "0:00"),
        m.button("pause", "pause", "bare"),
        m.button("figures", "chart", "bare later"),
        m.button("puzzles", "map", "bare later"),
        style="while-playing",
    )
    slider = f'<input id="scrubber" type="range" min="0" aria-label="{m.words("name.move")}">'
    reviewing = m.row(
        m.button("play", "play", "bare"),
        m.button("hold", "pause", "bare"),
        m.button("replay_speed"),
        m.button("earlier", "left", "bare"),
        m.row(slider, '<svg class="timeline" aria-hidden="true"></svg>', style="scrubber"),
        m.button("later", "right", "bare"),
        m.button("next_moment", "skip", "bare"),
        m.button("done", "close", "bare"),
        style="while-reviewing",
    )
    explaining = m.row(
        '<p class="stepper"><span id="step"></span><a id="pattern" href="#/lessons"></a></p>',
        style="while-explaining",
    )
    thinking = m.row(
        *(m.button(pencil, pencil, f"bare {pencil}") for pencil in _PENCILS),
        m.button("erase", "delete", "bare"),
        m.button("suppose"),
        m.button("done", "close", "bare"),
        style="while-thinking",
    )
    return m.row(playing, reviewing, explaining, thinking, style="hud")


def _options() -> str:
    shortcuts = (
        ("share", "share"),
        ("restart", "undo"),
        ("games", "games"),
        ("odds", "percent"),
        ("autoplay", "play"),
        ("files", "file"),
        ("figures", "chart"),
        ("pencil", "edit"),
        ("challenge", "flag"),
    )
    controls = (
        *("dim_finished", "swap_touch"),
        *("chording", "question_marks", "ask_before_help"),
    )
    sizes = "".join(f'<option value="{size}">{size} px</option>' for size in CELL_SIZES[2:])
    cell_sizes = (
        '<select id="f-large_cells" name="large_cells">'
        f"{m.options('cell_size', CELL_SIZES[:2])}{sizes}</select>"
    )
    return m.dialog(
        "options",
        m.row(*(m.button(*shortcut) for shortcut in shortcuts), style="shortcuts threes"),
        m.section(
            "section.dealing",
            m.form("board", m.select("grid", "grid", GRIDS), m.switch("wrap")),
            m.form("strict-rule", m.switch("strict")),
            m.form("first-click", m.switch("safe_first")),
        ),
        m.section(
            "section.custom",
            m.form(
                "custom",
                m.row(m.entry("width"), m.entry("height"), m.entry("mines")),
                m.entry("seed"),
                buttons=m.submit("start"),
            ),
        ),
        m.section(
            "section.controls",
            m.preferences(
                m.field("large_cells", cell_sizes),
                *map(m.switch, controls),
                m.select("hold", "hold", HOLD_TIMES),
            ),
        ),
    )
