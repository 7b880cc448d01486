import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_serves_and_writes_the_site_outside_the_checkout(tmp_path):
    # A copy, since building empties build/site, which the browser tests are serving.
    source, installed = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT, source, symlinks=True, ignore=shutil.ignore_patterns(".venv", ".git"))
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True
    )
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(installed)
    shutil.rmtree(source)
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
