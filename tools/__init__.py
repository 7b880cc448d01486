"""The site build, and the browser and server that tests and benchmarks use."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Burrow needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
