"""What an address of the speed coach asks to see."""

from datetime import date, timedelta
from html import escape
from typing import NamedTuple, Self

from burrow.mines.settings import MinesSettings
from burrow.mines.speed.ideas import IDEAS
from burrow.mines.speed.trends import MEASURES
from burrow.query import Query, decode_query, encode_link, one_of
from burrow.web.markup import words

PAGES = ("time", "statistics")
PERIODS = {"all": 0, "year": 365, "quarter": 91, "month": 28}  # With their days.


class Choices(NamedTuple):
    page: str = PAGES[0]
    group: str = ""  # Empty for all games, or on the statistics page for the latest group.
    period: str = "all"
    measure: str = "time"
    idea: str = ""  # The idea whose weeks are charted. Empty for the costliest.

    @classmethod
    def from_query(cls, query: Query) -> Self:
        if group := query.get("group", ""):
            MinesSettings.from_query(decode_query(group))  # This refuses a damaged one.
        allowed = {"page": PAGES, "period": PERIODS, "measure": MEASURES, "idea": IDEAS}
        chosen = {n: one_of(n, query[n], allowed[n]) for n in allowed if query.get(n)}
        return cls(group=group, **chosen)

    def to_query(self) -> dict[str, str]:
        return {n: value for n, value in self._asdict().items() if value != self._field_defaults[n]}

    def link(self, **changes: str) -> str:
        return encode_link("speed", self._replace(**changes).to_query())

    def tab(self, label: str, **changes: str) -> str:
        """Return the markup of a tab that makes these changes."""
        style = "chosen" if self._replace(**changes) == self else ""
        return f'<a href="{escape(self.link(**changes))}" class="{style}">{words(label)}</a>'

    def first_day(self, today: date) -> date:
        days = PERIODS[self.period]
        return today - timedelta(days - 1) if days else date.min
