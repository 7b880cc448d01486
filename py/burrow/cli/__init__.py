"""The `burrow` command. Its flags are public; its Python names are private."""

import argparse
import io
import os
import sys
import traceback
from collections.abc import Sequence
from typing import NoReturn

from burrow.cli import check, maze, mines, site
from burrow.messages import InputError

# These are exit statuses.
_BAD_INPUT = 2
_INTERNAL_ERROR = 70  # Python would exit with 1, which here means that a maze has no route.
_INTERRUPTED = 130  # Shells use this status for Ctrl+C.


class _Parser(argparse.ArgumentParser):
    """An argument parser that reports a mistake in one line, without the whole usage text."""

    def error(self, message: str) -> NoReturn:
        self.exit(_BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        # The stream's encoding may lack some of a maze's symbols, which must not be fatal.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = _Parser(prog="burrow", description="Mazes and Minesweeper.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (site, maze, mines, check):
        module.add_commands(commands)
    arguments = parser.parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # The next program in a pipe, such as `head`, has stopped reading.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    except InputError as error:
        print(f"burrow: {error}", file=sys.stderr)
        return _BAD_INPUT
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"burrow: {place}{error.strerror or error}", file=sys.stderr)
        return _BAD_INPUT
    except Exception:
        traceback.print_exc()
        return _INTERNAL_ERROR
    return status
