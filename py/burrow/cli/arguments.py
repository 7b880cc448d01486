"""What the commands share."""

import argparse
import sys
from collections.abc import Iterable
from datetime import date
from typing import Any, TypeAlias

from burrow.days import dated
from burrow.disk import read_bytes, write_bytes
from burrow.messages import InputError
from burrow.query import Query

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def as_query(arguments: argparse.Namespace) -> dict[str, str]:
    """The flags that were given, for the same reader that takes a link's settings."""
    given = {name: value for name, value in vars(arguments).items() if isinstance(value, str)}
    return dict(dated(given, date.today()))


def refuse_beside(preset: str, flags: Iterable[str], query: Query) -> None:
    """A flag that would be ignored."""
    for flag in flags:
        if flag in query:
            raise InputError("error.preset_flag", preset=preset, flag=flag)


def report_seed(arguments: argparse.Namespace, seed: int) -> None:
    """Tell a seed that was drawn at random, so that the puzzle can be made again."""
    if not as_query(arguments).keys() & {"seed", "level", "daily"}:
        print(f"seed {seed}", file=sys.stderr)


def read_file(name: str, largest: int) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse it."""
    if name != "-":
        return read_bytes(name, largest)
    if sys.stdin is None:
        raise InputError("error.no_stdin")
    return sys.stdin.buffer.read(largest + 1)


def save(content: bytes, name: str) -> None:
    if name == "-":
        sys.stdout.buffer.write(content)
    else:
        write_bytes(name, content)


def add_switch(
    parser: argparse.ArgumentParser, flag: str, name: str, value: str, about: str
) -> None:
    parser.add_argument(flag, dest=name, action="store_const", const=value, help=about)
