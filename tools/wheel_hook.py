"""Put the built site into the wheel, so that `burrow serve` works outside a checkout.

The site is built afresh, unless the environment variable BURROW_BUILT_SITE names one to take.
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout serves its own build/site.
            return
        site = os.environ.get("BURROW_BUILT_SITE") or self._build_site()
        build_data["force_include"][site] = "burrow/_site"

    def _build_site(self) -> str:
        subprocess.run([sys.executable, "-m", "tools.build_site"], cwd=self.root, check=True)
        return str(Path(self.root) / "build" / "site")
