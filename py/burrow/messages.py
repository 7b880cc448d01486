"""The message catalogue, which holds every text of the page and of the engines' errors."""

import json
import pkgutil
from collections.abc import Callable, Iterable
from functools import partial

# Each under its own name, so that a reader can find it from any other.
LANGUAGES = {"en": "English", "es": "Español", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}


def catalogue(code: str) -> dict[str, str]:
    return dict(json.loads(pkgutil.get_data("burrow", f"locales/{code}.json") or b""))


class _Catalogue(dict[str, str]):
    """English, unless another is put in before the first word is needed."""

    def __missing__(self, key: str) -> str:
        if "language.code" in self:
            raise KeyError(key)
        use_language("en")
        return self[key]


_in_use = _Catalogue()


def use_catalogue(messages: dict[str, str]) -> None:
    _in_use.update(messages)


def use_language(code: str) -> None:
    use_catalogue(catalogue(code))


def add_default(key: str, message: str) -> None:
    """A message to use in any language whose catalogue lacks it."""
    _in_use.setdefault(key, message)


def text(key: str, /, **values: object) -> str:
    """The message for `key`. With `count=1`, the entry `key.one` is used if there is one."""
    message = _in_use[key]
    if values.get("count") == 1:
        message = _in_use.get(f"{key}.one", message)
    return message.format(**values)


def listed(items: Iterable[str]) -> str:
    return text("language.comma").join(items)


class InputError(ValueError):
    """Input that Burrow refuses. Its text names the cause, and is fit to show to a user."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(text(key, **values))
        self._remake = partial(type(self), key, **values)

    def __reduce__(self) -> tuple[Callable[[], "InputError"], tuple[()]]:
        """So that it can come back from a worker or another process."""
        return self._remake, ()
