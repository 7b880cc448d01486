"""Helpers that the commands share, for their flags, input and output."""

import argparse
import sys
from collections.abc import Iterable
from datetime import date
from typing import Any, TypeAlias

from burrow.days import resolve_daily_date
from burrow.disk import read_bytes, write_bytes
from burrow.messages import InputError
from burrow.query import Query

# This is the object to which a module adds its subcommands.
Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def as_query(arguments: argparse.Namespace) -> dict[str, str]:
    """Give the flags as a query, so that the code which reads links can read them too."""
    given = {name: value for name, value in vars(arguments).items() if isinstance(value, str)}
    return dict(resolve_daily_date(given, date.today()))


def refuse_beside(preset: str, flags: Iterable[str], query: Query) -> None:
    """Raise InputError if one of `flags` was given, since the flag `preset` would override it."""
    for flag in flags:
        if flag in query:
            raise InputError("error.preset_flag", preset=preset, flag=flag)


def report_seed(arguments: argparse.Namespace, seed: int) -> None:
    """Print the seed if it was drawn at random, so that the puzzle can be made again."""
    if not as_query(arguments).keys() & {"seed", "level", "puzzle", "daily"}:
        print(f"seed {seed}", file=sys.stderr)


def read_file(name: str, largest: int) -> bytes:
    """Read a file, or standard input for `-`, up to one byte more than `largest`.

    The extra byte lets the caller see that the file is too large.
    """
    if name != "-":
        return read_bytes(name, largest)
    if sys.stdin is None:
        raise InputError("error.no_stdin")
    return sys.stdin.buffer.read(largest + 1)


def save(content: bytes, name: str) -> None:
    """Write a file, or standard output for `-`."""
    if name == "-":
        sys.stdout.buffer.write(content)
    else:
        write_bytes(name, content)


def add_switch(
    parser: argparse.ArgumentParser, flag: str, name: str, value: str, about: str
) -> None:
    """Add a flag that takes no argument, and sets the setting `name` to `value`."""
    parser.add_argument(flag, dest=name, action="store_const", const=value, help=about)
