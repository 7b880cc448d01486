"""Draws a race: the track beside the board, the ghost on it, and the dialog for a challenge."""

from bisect import bisect_right
from collections.abc import Callable
from html import escape
from time import perf_counter

from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import find
from burrow.web.browser.timers import Timer
from burrow.web.control.clock import Clock
from burrow.web.control.racing import RaceScreen
from burrow.web.control.screen import Frame
from burrow.web.saved import players
from burrow.web.saved.store import Store
from burrow.web.shell.panel import Panel


class RaceView:
    """The ghost moves by a clock of its own, so that it needs no new screen for each move."""

    def __init__(
        self, panel: Panel, goal: str, show_ghost: Callable[[int | None], None] = lambda _: None
    ) -> None:
        """`goal` is the picture at the end of the track."""
        self._track, self._goal, self._show_ghost = panel.find("#race"), goal, show_ghost
        self._race: RaceScreen | None = None
        self._clock, self._timer = Clock(perf_counter), Timer(self._tick)

    def draw(self, race: RaceScreen | None, frame: Frame) -> None:
        old, self._race = self._race, race
        self._track.hidden = race is None
        if race and not (old and (old[:3], old.own_picture) == (race[:3], race.own_picture)):
            self._track.innerHTML = (
                f"<b>{escape(race.name)} <br>{race.time}</b>"
                f'<p><i class="ghost">{m.art(race.picture)}</i><i>{m.art(race.own_picture)}</i></p>'
                f"{m.art(self._goal)}"
            )
        if race:
            self._track.style.setProperty("--own", f"{race.own_share:.1%}")
        self._clock.stop_at(frame.milliseconds)
        self._clock.run(frame.is_clock_running)
        self._tick()

    def _tick(self) -> None:
        self._timer.cancel()
        if not (race := self._race):
            self._show_ghost(None)
            return
        now = self._clock.milliseconds
        made = bisect_right(race.moves, now, key=lambda move: move.ms) if now else 0
        last = race.moves[made - 1] if made else None
        self._track.style.setProperty("--ghost", f"{last.share if last else 0:.1%}")
        self._show_ghost(last.cell if last and race.shows_route else None)
        if self._clock.is_running and made < len(race.moves) and self._track.isConnected:
            self._timer.after(max(race.moves[made].ms - now, 30) / 1000)


def show_challenge_dialog(panel: Panel, store: Store, game: str) -> None:
    me = players.current(store)
    others = "".join(
        f'<button value="race_{one.id}">{m.art(one.picture)}'
        f"{escape(text('ghost.turn', name=players.name_of(store, one)))}</button>"
        for one in players.players(store)
        if one.id != me.id
    )
    add = f'<p class="note"><a href="#/players">{m.words("ghost.add_players")}</a></p>'
    find(panel.dialog("challenge"), "form").innerHTML = (
        m.note(f"ghost.about_{game}")
        + m.name_entry("player_name", me.name)
        + m.row(m.submit("send_challenge"))
        + m.section("ghost.here", m.row(others, style="columns") if others else add)
    )
    panel.show_dialog("challenge")
