"""Look up texts in the message catalogue, which holds all words of the page and of errors.

There is one catalogue for each language, in `locales/`.
"""

import json
import pkgutil
from collections.abc import Callable, Iterable
from functools import partial

# Each language is named in that language, so that its readers can find it in any menu.
LANGUAGES = {"en": "English", "es": "Español", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}


def catalogue(code: str) -> dict[str, str]:
    """Load all the messages of the language with this code."""
    return dict(json.loads(pkgutil.get_data("burrow", f"locales/{code}.json") or b""))


class _Catalogue(dict[str, str]):
    """The messages in use. If no language was chosen before the first lookup, English is loaded."""

    def __missing__(self, key: str) -> str:
        if "language.code" in self:  # A language is loaded, so the key is really missing.
            raise KeyError(key)
        use_language("en")
        return self[key]


_in_use = _Catalogue()


def use_catalogue(messages: dict[str, str]) -> None:
    _in_use.update(messages)


def use_language(code: str) -> None:
    use_catalogue(catalogue(code))


def add_default(key: str, message: str) -> None:
    """Add a message that is used if the language's catalogue lacks this key."""
    _in_use.setdefault(key, message)


def text(key: str, /, **values: object) -> str:
    """Give the message for `key`, with its placeholders filled in from `values`.

    With `count=1`, the singular message `KEY.one` is used if there is one.
    """
    message = _in_use[key]
    if values.get("count") == 1:
        message = _in_use.get(f"{key}.one", message)
    return message.format(**values)


def listed(items: Iterable[str]) -> str:
    """Join items with the comma of the language in use."""
    return text("language.comma").join(items)


class InputError(ValueError):
    """Input that Burrow refuses. Its text names the cause, and is fit to show to a user."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(text(key, **values))
        self._remake = partial(type(self), key, **values)

    def __reduce__(self) -> tuple[Callable[[], "InputError"], tuple[()]]:
        """Support pickling, so that the error can come back from a worker or another process."""
        return self._remake, ()
