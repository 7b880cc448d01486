"""Put the built site into the wheel, so that `burrow serve` works outside a checkout."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout serves its own build/site.
            return
        root = Path(self.root)
        subprocess.run([sys.executable, "-m", "tools.build_site"], cwd=root, check=True)
        build_data["force_include"][str(root / "build" / "site")] = "burrow/_site"
