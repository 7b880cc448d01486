"""What release b5b1401 stored and offered, recorded from that release. Add to it; never edit it."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def frozen(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
