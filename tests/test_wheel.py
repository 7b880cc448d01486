"""The wheel holds the site. `make test` packs the built site; `make sweeps` installs from git."""

import os
import re
import subprocess
import sys
import sysconfig
import urllib.request
import venv
import zipfile
from pathlib import Path

from burrow.cli.site import built_site
from tests.samples import only_in_sweeps

ROOT = Path(__file__).parents[1]
# Later commands read what earlier ones wrote. `serve` does not end, and is tried by itself.
COMMANDS = (
    "site site",
    "maze new --size 5x5 --seed 1 -o maze.png",
    "maze solve maze.png",
    "maze stats maze.png",
    "maze convert maze.png -o maze.svg",
    "maze worksheet --count 1 --word Zoë --site example.org --seed 1 -o name.pdf",
    "mines new --puzzle 1 -o puzzle.puz",
    "mines solve puzzle.puz",
    "mines new --seed 1 -o field.txt",
    "mines stats field.txt",
    "mines odds position.mine",
    "mines explain position.mine",
    "mines autoplay --games 2 --seed 1",
    "mines worksheet --count 1 --seed 1 --format png -o pictures.zip",
    "check right.py --exercise shortest",
)
RIGHT_ANSWER = """
def solve(maze):
    routes, seen = [[maze.start]], {maze.start}
    for route in routes:
        if route[-1] == maze.goal:
            return route
        for near in set(maze.exits(route[-1])) - seen:
            seen.add(near)
            routes.append([*route, near])
"""


def test_the_wheel_runs_every_command_outside_the_checkout(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist"]
    subprocess.run(
        build, cwd=ROOT, env=os.environ | {"BURROW_BUILT_SITE": str(built_site())}, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    # -S hides the checkout's own package, so the libraries must be named.
    folders = tmp_path / "installed", sysconfig.get_path("purelib")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, folders)))
    check_installed([sys.executable, "-S", "-m", "burrow"], tmp_path)


@only_in_sweeps
def test_pip_installs_the_last_commit_from_its_git_url_with_all_that_it_needs(tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", f"git+{ROOT.as_uri()}"], check=True)
    check_installed([programs / "burrow"], tmp_path)


def check_installed(burrow, tmp_path):
    (tmp_path / "position.mine").write_text("4x2x2\n1HHH\nFHHH\n")
    (tmp_path / "right.py").write_text(RIGHT_ANSWER)
    for command in COMMANDS:
        subprocess.run(
            [*burrow, *command.split()], cwd=tmp_path, check=True, stdout=subprocess.DEVNULL
        )
    (wasm,) = (tmp_path / "site").rglob("*.wasm")
    assert "Apache License" in (tmp_path / "site" / "licences.txt").read_text("utf-8")

    serve = [*burrow, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127.0.0.1:\d+/", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(url + wasm.relative_to(tmp_path / "site").as_posix()) as response:
                assert response.headers["Content-Type"] == "application/wasm"
                assert response.read() == wasm.read_bytes()
        finally:
            server.terminate()
