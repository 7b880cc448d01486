"""A menu has no state but its address. What it shows comes from what is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import cast

from burrow.query import Query
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host


@dataclass
class Place:
    query: Query

    def to_query(self) -> dict[str, str]:
        return dict(self.query)


class MenuController(Controller[Place]):
    """Each menu is a module with a function `markup`, which may refuse a query."""

    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host, name)
        module = import_module(f"burrow.web.menus.{name}")
        self._markup = cast(Callable[[Host, Query], str], module.markup)
        self._place = Place({})

    @property
    def address(self) -> Query:
        return self._place.query

    @property
    def markup(self) -> str:
        return self._markup(self.host, self.address)

    def read(self, query: Query) -> Place:
        self._markup(self.host, query)
        return Place(query)

    def _load(self, settings: Place) -> None:
        self._place = settings
