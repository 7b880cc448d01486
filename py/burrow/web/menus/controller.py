"""The controller of all menus.

A menu's only state is its address; the rest comes from the store.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import cast

from burrow.query import Query
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host


@dataclass
class MenuSettings:
    query: Query

    def to_query(self) -> dict[str, str]:
        return dict(self.query)


class MenuController(Controller[MenuSettings]):
    """Each menu is a module with a function `markup`, which raises InputError for a bad query.

    A menu with buttons also has a class `MenuMode`, which gives them their meaning.
    """

    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host, name)
        module = import_module(f"burrow.web.menus.{name.replace('-', '_')}")
        if hasattr(module, "MenuMode"):
            self.mode = module.MenuMode(host)
        self._markup = cast(Callable[[Host, Query], str], module.markup)
        self._settings = MenuSettings({})

    @property
    def address(self) -> Query:
        return self._settings.query

    @property
    def markup(self) -> str:
        return self._markup(self.host, self.address)

    def read(self, query: Query) -> MenuSettings:
        self._markup(self.host, query)
        return MenuSettings(query)

    def _load(self, settings: MenuSettings) -> None:
        self._settings = settings
