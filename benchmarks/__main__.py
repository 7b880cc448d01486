"""Print the table. Name `startup`, `page`, `storage` or `engines` to run just that part."""

import sys

from benchmarks import engines, page, startup, storage

PARTS = {
    "startup": startup.lines,
    "page": page.lines,
    "storage": storage.lines,
    "engines": engines.lines,
}

print("| line | Burrow | peer | result | target | |\n|---|---|---|---|---|---|")
for part in sys.argv[1:] or PARTS:
    for line in PARTS[part]():
        print(f"| {' | '.join(line)} |", flush=True)
