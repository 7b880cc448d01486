"""Build the site of an earlier release from git, to compare with it or to update from it."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.page import ROOT


def site_of(release: str) -> Path:
    folder = ROOT / "build" / "releases" / release
    if not (folder / "build" / "site" / "sw.js").exists():
        source = subprocess.check_output(["git", "archive", release], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(source)) as archive:
            archive.extractall(folder)
        subprocess.run([sys.executable, "-m", "tools.build_site"], cwd=folder, check=True)
    return folder / "build" / "site"
