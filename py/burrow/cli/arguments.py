"""What the commands share."""

import argparse
import sys
from pathlib import Path
from typing import Any, TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def as_query(arguments: argparse.Namespace) -> dict[str, str]:
    """The flags that were given, for the same reader that takes a link's settings."""
    return {name: value for name, value in vars(arguments).items() if isinstance(value, str)}


def report_seed(arguments: argparse.Namespace, seed: int) -> None:
    """Tell a seed that was drawn at random, so that the puzzle can be made again."""
    if arguments.seed is None:
        print(f"seed {seed}", file=sys.stderr)


def read_file(name: str, largest: int) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(largest + 1)
    with Path(name).open("rb") as file:
        return file.read(largest + 1)
