"""The dialog with the statistics of this game and of each level."""

from collections import Counter
from collections.abc import Callable, Sequence
from html import escape

from burrow.messages import text
from burrow.mines.game import Game
from burrow.mines.metrics import score, zini
from burrow.query import encode_link
from burrow.web import markup as m
from burrow.web.browser.dom import listen
from burrow.web.browser.elements import DomEvent
from burrow.web.control.clock import result_text
from burrow.web.control.events import Submit
from burrow.web.control.host import Host
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.coach import Coach
from burrow.web.mines.results import game_of, level_name, level_of, rates
from burrow.web.saved.records import Result, Totals
from burrow.web.saved.results import Results
from burrow.web.shell.panel import Panel, Send

_FEWEST_BARS = 14  # The chart has room for so many, so that two are not huge.


class StatisticsDialog:
    def __init__(self, panel: Panel, host: Host, send: Send) -> None:
        self._panel, self._send, self._store = panel, send, host.store
        self._results, self._coach = Results(host.store), Coach(host)
        self._menu = panel.field("#f-results")
        listen(self._menu, "change", lambda _: self._show_level())
        listen(panel.find("#level-figures"), "click", self._on_click)

    def fill(self, attempt: Attempt) -> None:
        self._panel.find("#game-figures").innerHTML = _game_markup(attempt.game, attempt.helped)
        self._menu.innerHTML = "".join(
            f'<option value="{escape(level)}">{escape(level_name(level))}</option>'
            for level in dict.fromkeys([level_of(attempt.settings), *self._results.levels()])
        )
        self._show_level()

    def _show_level(self) -> None:
        level = self._menu.value
        totals = self._results.totals(level)
        markup = _totals(totals) + self._best_times(level, totals) + _progress(totals.latest_wins)
        self._panel.find("#level-figures").innerHTML = markup + _losses(self._coach.losses(level))

    def _best_times(self, level: str, totals: Totals) -> str:
        rows = ""
        for win in totals.best:
            time = result_text(win.ms)
            if name := game_of(self._store, level, win):
                about = m.words("score.replay", time=time)
                button = (
                    f'type="button" data-name="{escape(name)}" title="{about}" aria-label="{about}"'
                )
                time = f"<button {button}>{m.icon('play')}{time}</button>"
            rows += f"<dt>{win.day}</dt><dd>{time}</dd>"
        return rows and m.section("section.best_times", f'<dl class="facts">{rows}</dl>')

    def _on_click(self, event: DomEvent) -> None:
        if button := event.target.closest("[data-name]"):
            self._send(Submit("replay", {"name": button.getAttribute("data-name") or ""}))


def _game_markup(game: Game, helped: bool) -> str:
    if game.field is None or (game.result == "playing" and game.settings.layout is None):
        return m.note("score.later")  # They would tell a player something about the mines.
    figures = score(game)
    rows = {
        "time": result_text(figures.ms),
        "three_bv": f"{figures.solved} / {figures.three_bv}",
        **rates(figures),
        "clicks": figures.clicks,
        "zini": zini(game.field),
    }
    facts = m.facts((text(f"score.{name}"), value) for name, value in rows.items())
    return (
        facts
        + m.note("score.meaning")
        + (m.note("mines.helped") if helped and not game.settings.layout else "")
    )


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
    """Bars from zero, with the scale at the left and the first and last day below."""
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


def _losses(losses: dict[str, list[int]]) -> str:
    if not losses:
        return ""
    causes, topics = Counter[str](), Counter[str]()
    for reason, seeds in losses.items():
        cause, topic = reason.split()
        causes[cause] += len(seeds)
        topics[topic] += len(seeds)
    by_cause = m.facts((text(f"cause.{cause}"), count) for cause, count in causes.most_common())
    rows = "".join(
        f'<dt><a href="{encode_link("lessons", {"lesson": topic})}">'
        f"{m.words(f'lesson.{topic}')}</a></dt><dd>{count}</dd>"
        for topic, count in topics.most_common()
    )
    by_topic = m.section("section.loss_topics", f'<dl class="facts">{rows}</dl>')
    return m.section("section.loss_causes", by_cause) + by_topic
