"""The wheel holds the site. `make test` packs the built site, and `make sweeps` builds it anew."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

from burrow.cli.site import built_site
from tests.samples import only_in_sweeps

ROOT = Path(__file__).parents[1]


def test_the_wheel_serves_and_writes_the_site_outside_the_checkout(tmp_path):
    install(ROOT, tmp_path, BURROW_BUILT_SITE=str(built_site()))
    check_installed(tmp_path)


@only_in_sweeps
def test_building_the_wheel_builds_the_site(tmp_path):
    # Build in a copy of the checkout, since building empties build/site, which other tests use.
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, symlinks=True, ignore=shutil.ignore_patterns(".venv", ".git"))
    shutil.rmtree(source / "build" / "site")
    install(source, tmp_path)
    shutil.rmtree(source)
    check_installed(tmp_path)


def install(source, tmp_path, **environment):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist"]
    subprocess.run(build, cwd=source, env=os.environ | environment, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")


def check_installed(tmp_path):
    installed = tmp_path / "installed"
    burrow = [sys.executable, "-S", "-m", "burrow"]  # -S hides the checkout's own package.

    subprocess.run([*burrow, "site", tmp_path / "site"], cwd=installed, check=True)
    (wasm,) = (tmp_path / "site").rglob("*.wasm")
    assert "Apache License" in (tmp_path / "site" / "licences.txt").read_text("utf-8")

    serve = [*burrow, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, cwd=installed, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127.0.0.1:\d+/", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(url + wasm.relative_to(tmp_path / "site").as_posix()) as response:
                assert response.headers["Content-Type"] == "application/wasm"
                assert response.read() == wasm.read_bytes()
        finally:
            server.terminate()
