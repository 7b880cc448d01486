"""What the speed coach shows, as plain values."""

from html import escape
from typing import NamedTuple

from burrow.messages import text
from burrow.web import markup as m
from burrow.web.control.commands import Message
from burrow.web.control.screen import Frame, frame
from burrow.web.speed import statistics_page, time_page
from burrow.web.speed.choices import PAGES, PERIODS
from burrow.web.speed.controller import SpeedController
from burrow.web.speed.rushes import answers_by_day
from burrow.web.speed.statistics_page import Dot, title_of


class SpeedScreen(NamedTuple):
    frame: Frame
    markup: str
    dots: list[Dot]


def screen(controller: SpeedController) -> SpeedScreen:
    choices, group, host = controller.choices, controller.group, controller.host
    first_day, dots = choices.first_day(host.today()), list[Dot]()
    if choices.page == "time":
        games = [
            g for g in controller.studied if g.day >= first_day and group in ("", g.study.group)
        ]
        answers = [(day, answer) for day, answer in answers_by_day(host.store) if day >= first_day]
        content = time_page.markup(choices, games, answers)
    else:
        played = controller.studies.played(group, controller.studied)
        content, dots = statistics_page.markup(choices, played, first_day)
    tabs = (choices.tab(f"speed.page_{page}", page=page) for page in PAGES)
    importer = (
        f'<label class="text-link">{m.icon("file")}{m.words("speed.import")}'
        '<input class="unseen" type="file" data-purpose="replays" multiple></label>'
    )
    markup = m.row(
        m.row(*tabs, style="tabs"), _filters(controller), content, importer, style="column"
    )
    return SpeedScreen(
        frame(controller, "choosing", {}, Message(text("speed.about"))), markup, dots
    )


def _filters(controller: SpeedController) -> str:
    if not (groups := {group: title_of(group) for group in controller.groups}):
        return ""
    everything = {"": text("speed.all_games")} if controller.choices.page == "time" else {}
    periods = {period: text(f"period.{period}") for period in PERIODS}
    return m.row(
        _menu("group", everything | groups, controller.group),
        _menu("period", periods, controller.choices.period),
        style="pair",
    )


def _menu(name: str, labels: dict[str, str], chosen: str) -> str:
    options = "".join(
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(label)}</option>'
        for value, label in labels.items()
    )
    return f'<select name="{name}" aria-label="{m.words(f"name.{name}")}">{options}</select>'
