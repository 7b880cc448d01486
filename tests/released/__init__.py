"""What the releases stored and offered, recorded from their own code. Add to it; never edit it.

Each release's folder has its storage after some play, what it showed for each game, and a backup.
It is named after the commit that recorded it.
"""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
FORMAT_1_RELEASES = ["b5b1401", "f1fd727"]
FORMAT_2_RELEASES = ["9a13f2e"]


def frozen(name):
    return json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
