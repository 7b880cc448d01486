"""The message catalogue, which holds every text of the page and of the engines' errors."""

import json
import pkgutil
from collections.abc import Callable
from functools import partial

_CATALOGUE: dict[str, str] = json.loads(pkgutil.get_data("burrow", "locales/en.json") or b"")


def text(key: str, /, **values: object) -> str:
    """The message for `key`. With `count=1`, the entry `key.one` is used if there is one."""
    if values.get("count") == 1 and f"{key}.one" in _CATALOGUE:
        key = f"{key}.one"
    return _CATALOGUE[key].format(**values)


class InputError(ValueError):
    """Input that Burrow refuses. Its text names the cause, and is fit to show to a user."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(text(key, **values))
        self._remake = partial(type(self), key, **values)

    def __reduce__(self) -> tuple[Callable[[], "InputError"], tuple[()]]:
        """So that it can come back from a worker or another process."""
        return self._remake, ()
