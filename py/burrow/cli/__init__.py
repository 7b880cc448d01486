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

_BAD_INPUT = 2
_OUR_FAULT = 70  # Python's own status would be 1, which here means that there is no route.
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(_BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Its encoding may lack a maze's symbols.
            stream.reconfigure(errors="backslashreplace")
    parser = _Parser(prog="burrow", description="Mazes and Minesweeper.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (site, maze, mines, check):
        module.add_commands(commands)
    arguments = parser.parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # A reader such as `head` has seen enough.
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
        return _OUR_FAULT
    return status
