"""The dialog with the figures of this game and of each level."""

from html import escape

from burrow.messages import text
from burrow.mines.game import Game
from burrow.mines.metrics import score, zini
from burrow.web import markup as m
from burrow.web.browser.dom import listen
from burrow.web.control.clock import result_text
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.results import Results, level_name, level_of, rates, streaks
from burrow.web.saved.records import Result
from burrow.web.shell.panel import Panel

_BEST_SHOWN = 5
_CHARTED = 40
_FEWEST_BARS = 14  # The chart has room for so many, so that two are not huge.


class FiguresDialog:
    def __init__(self, panel: Panel, results: Results) -> None:
        self._panel, self._results = panel, results
        self._menu = panel.field("#f-results")
        listen(self._menu, "change", lambda _: self._show_level())

    def fill(self, attempt: Attempt) -> None:
        self._panel.find("#game-figures").innerHTML = _game_markup(attempt.game, attempt.helped)
        self._menu.innerHTML = "".join(
            f'<option value="{escape(level)}">{escape(level_name(level))}</option>'
            for level in dict.fromkeys([level_of(attempt.settings), *self._results.levels()])
        )
        self._show_level()

    def _show_level(self) -> None:
        markup = _level_markup(self._results.of(self._menu.value))
        self._panel.find("#level-figures").innerHTML = markup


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
    return facts + m.note("score.meaning") + (m.note("mines.helped") if helped else "")


def _level_markup(results: list[Result]) -> str:
    if not results:
        return m.note("score.none")
    wins = [result for result in results if result.won]
    current, longest = streaks(results)
    won = text("score.wins_of", wins=len(wins), games=len(results), share=len(wins) / len(results))
    rows = {"wins": won, "streak": current, "longest_streak": longest}
    markup = m.facts((text(f"score.{name}"), value) for name, value in rows.items())
    if wins:
        best = sorted(wins, key=lambda result: result.ms)[:_BEST_SHOWN]
        times = m.facts((result.day, result_text(result.ms)) for result in best)
        markup += m.section("section.best_times", times)
    if len(wins) > 1:
        markup += m.section("section.progress", _chart([win.ms for win in wins[-_CHARTED:]]))
    return markup


def _chart(times: list[int]) -> str:
    slowest, room = max(*times, 1), 1 / max(len(times), _FEWEST_BARS)
    bars = "".join(
        f'<rect x="{n * room:.2%}" y="{1 - ms / slowest:.0%}" width="{room * 0.85:.2%}"'
        f' height="110%" rx="3"><title>{result_text(ms)}</title></rect>'
        for n, ms in enumerate(times)
    )
    about = m.note("score.chart", count=len(times), slowest=result_text(slowest))
    return f'<svg class="chart" aria-hidden="true">{bars}</svg>{about}'
