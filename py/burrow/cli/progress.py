"""Draw a progress bar on standard error, if that is a terminal."""

import sys

_WIDTH = 30


def show_progress(done: int, total: int, note: str) -> None:
    if sys.stderr.isatty():
        bar = ("#" * (_WIDTH * done // total)).ljust(_WIDTH, ".")
        end = "\n" if done == total else ""
        print(f"\r[{bar}] {done}/{total}  {note}  ", end=end, file=sys.stderr, flush=True)
