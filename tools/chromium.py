"""Find and launch Chromium for the tests. Run as a script, this installs it if it is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Where there is no GPU, Chromium would emulate one, which is slower than doing without.
_NO_GPU = "--disable-gpu"


def find(playwright: Playwright) -> str | None:
    """Give the path of Chromium: from BURROW_CHROMIUM, else PATH, else Playwright's download."""
    if chosen := os.environ.get("BURROW_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"BURROW_CHROMIUM is not a program: {chosen}")
    downloaded = playwright.chromium.executable_path
    on_path = next(filter(None, map(shutil.which, _NAMES)), None)
    return on_path or (downloaded if Path(downloaded).exists() else None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=_path(playwright), args=[_NO_GPU, *flags])


def launch_with_profile(playwright: Playwright, folder: str) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=_path(playwright), args=[_NO_GPU]
    )


def _path(playwright: Playwright) -> str:
    return find(playwright) or sys.exit("No Chromium. `make test` installs one.")


def _install() -> None:
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(download).returncode == 0:
        return
    if not shutil.which("apt-get"):
        sys.exit("Could not install Chromium. Install it, or name it in BURROW_CHROMIUM.")
    print("Playwright's download failed, so installing Debian's package.", flush=True)
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    subprocess.run([*apt, "update", "-qq"], check=True)
    packages = ["--no-install-recommends", "chromium", "fonts-liberation"]
    subprocess.run([*apt, "install", "-y", "-qq", *packages], check=True)


if __name__ == "__main__":
    with sync_playwright() as driver:
        missing = find(driver) is None
    if missing:
        _install()
