import sys

from burrow.cli import main

sys.exit(main())
