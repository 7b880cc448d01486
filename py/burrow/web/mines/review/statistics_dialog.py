"""Draws the Statistics dialog: the figures of this game, and those of each result group."""

from collections.abc import Callable, Sequence
from html import escape

from burrow.messages import text
from burrow.query import encode_link
from burrow.web import markup as m
from burrow.web.browser.dom import listen
from burrow.web.browser.elements import DomEvent
from burrow.web.control.clock import result_text
from burrow.web.control.events import Submit
from burrow.web.mines.review.statistics import GameStatistics, GroupStatistics
from burrow.web.saved.records import Result, Totals
from burrow.web.shell.panel import Panel, Send

_FEWEST_BARS = 14  # A chart leaves room for this many bars, so that two or three are not huge.


class StatisticsDialog:
    """`of_game` and `of_group` give the values to draw, as `statistics.py` works them out."""

    def __init__(
        self,
        panel: Panel,
        send: Send,
        of_game: Callable[[], GameStatistics],
        of_group: Callable[[str], GroupStatistics],
    ) -> None:
        self._panel, self._send = panel, send
        self._of_game, self._of_group = of_game, of_group
        self._menu = panel.field("#f-results")
        listen(self._menu, "change", lambda _: self._draw_group())
        listen(panel.find("#level-figures"), "click", self._on_click)

    def show(self) -> None:
        self.draw()
        self._panel.show_dialog("figures")

    def draw(self) -> None:
        game = self._of_game()
        self._panel.find("#game-figures").innerHTML = _game_figures(game)
        self._menu.innerHTML = "".join(
            f'<option value="{escape(group)}">{escape(title)}</option>'
            for group, title in game.groups.items()
        )
        self._draw_group()

    def _draw_group(self) -> None:
        group = self._of_group(self._menu.value)
        totals = group.totals
        parts = _totals(totals), _best_times(group), _progress(totals.latest_wins), _losses(group)
        self._panel.find("#level-figures").innerHTML = "".join(parts)

    def _on_click(self, event: DomEvent) -> None:
        if button := event.target.closest("[data-name]"):
            self._send(Submit("replay", {"name": button.getAttribute("data-name") or ""}))


def _game_figures(game: GameStatistics) -> str:
    if not game.figures:
        return m.note("score.later")
    facts = m.facts((text(f"score.{name}"), value) for name, value in game.figures.items())
    meaning = m.note("score.meaning" if "three_bv" in game.figures else "puzzle.stars")
    return facts + meaning + (m.note("mines.helped") if game.was_helped else "")


def _best_times(group: GroupStatistics) -> str:
    """List the best times. A time whose game is still saved is a button that replays it."""
    rows = ""
    for win, name in zip(group.totals.best, group.replays, strict=True):
        time = result_text(win.ms)
        if name:
            label = m.words("score.replay", time=time)
            attributes = f'data-name="{escape(name)}" title="{label}" aria-label="{label}"'
            time = f'<button type="button" {attributes}>{m.icon("play")}{time}</button>'
        rows += f"<dt>{win.day}</dt><dd>{time}</dd>"
    return rows and m.section("section.best_times", f'<dl class="facts">{rows}</dl>')


def _totals(totals: Totals) -> str:
    wins, games = totals.wins, totals.games
    if not games:
        return m.note("score.none")
    won = text("score.wins_of", wins=wins, games=games, share=wins / games)
    rows = {"wins": won, "streak": totals.streak, "longest_streak": totals.longest_streak}
    return m.facts((text(f"score.{name}"), value) for name, value in rows.items())


def _progress(wins: Sequence[Result]) -> str:
    if len(wins) < 2:
        return ""
    times = _chart("score.chart_time", wins, lambda win: win.ms / 1000)
    speeds = _chart("score.chart_speed", wins, lambda win: win.three_bv * 1000 / max(win.ms, 1))
    return m.section("section.progress", times, speeds)


def _chart(title: str, wins: Sequence[Result], measure: Callable[[Result], float]) -> str:
    """Return a bar chart of the wins, with a scale at the left and the first and last day below."""
    values = list(map(measure, wins))
    top, room = max(*values, 0.01), 1 / max(len(values), _FEWEST_BARS)
    bars = "".join(
        f'<rect x="{n * room:.2%}" y="{1 - value / top:.0%}" width="{room * 0.85:.2%}"'
        f' height="110%" rx="3"><title>{wins[n].day}: {value:.2f}</title></rect>'
        for n, value in enumerate(values)
    )
    scale = "".join(
        f"<span>{top * share:.{1 if top < 100 else 0}f}</span>" for share in (1, 0.5, 0)
    )
    days = "".join(f"<span>{day}</span>" for day in dict.fromkeys([wins[0].day, wins[-1].day]))
    return (
        f'<figure class="plot"><figcaption>{m.words(title, count=len(wins))}</figcaption>'
        f'<div class="scale">{scale}</div><svg class="chart" aria-hidden="true">{bars}</svg>'
        f'<div class="days">{days}</div></figure>'
    )


def _losses(group: GroupStatistics) -> str:
    if not group.loss_causes:
        return ""
    by_cause = m.facts((text(f"cause.{cause}"), count) for cause, count in group.loss_causes)
    rows = "".join(
        f'<dt><a href="{encode_link("lessons", {"lesson": topic})}">'
        f"{m.words(f'lesson.{topic}')}</a></dt><dd>{count}</dd>"
        for topic, count in group.loss_topics
    )
    by_topic = m.section("section.loss_topics", f'<dl class="facts">{rows}</dl>')
    return m.section("section.loss_causes", by_cause) + (rows and by_topic)
