"""What the commands share."""

import argparse
import sys
from typing import Any, TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def as_query(arguments: argparse.Namespace) -> dict[str, str]:
    """The flags that were given, for the same reader that takes a link's settings."""
    return {name: value for name, value in vars(arguments).items() if isinstance(value, str)}


def report_seed(arguments: argparse.Namespace, seed: int) -> None:
    """Tell a seed that was drawn at random, so that the puzzle can be made again."""
    if arguments.seed is None:
        print(f"seed {seed}", file=sys.stderr)
