"""Run the `burrow` command as `python -m burrow`."""

import sys

from burrow.cli import main

sys.exit(main())
