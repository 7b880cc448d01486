"""The folders and tools that every part of the build uses."""

import hashlib
import importlib.util
import json
import shutil
import subprocess
import sys
import venv
import zlib
from collections.abc import Iterable
from pathlib import Path

from tools.page import ROOT

MODULES = ROOT / "node_modules"
CACHE = ROOT / "build" / "cache"
SITE = ROOT / "build" / "site"
ASSETS = SITE / "assets"


def run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if found is None:
        sys.exit(f"Building the site needs Node.js 20 or newer, but `{program}` is not on PATH.")
    subprocess.run([found, *arguments], cwd=ROOT, check=True)


def files_in(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(p for p in path.rglob("*") if p.is_file())


def digest(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]


def compile_archive(source: Path, target: Path, *modules: str) -> None:
    script = ROOT / "tools" / "compile_archive.mjs"
    inputs = [source, script, script.with_suffix(".py"), MODULES / "pyodide" / "package.json"]
    cached = CACHE / f"{target.stem}-{digest(inputs)}-{zlib.crc32(repr(modules).encode())}.zip"
    if not cached.exists():
        for stale in CACHE.glob(f"{target.stem}-*.zip"):
            stale.unlink()
        run("node", script, source, cached, *modules)
    shutil.copy(cached, target)


def bundle(source: Path, target: Path, **options: object) -> None:
    files = {"entryPoints": [str(source)], "outfile": str(target)}
    run("node", ROOT / "tools" / "bundle.mjs", json.dumps(files | options))


def wheel(name: str, pinned_digest: str) -> Path:
    """A wheel for Pyodide, fetched once."""
    if not (CACHE / name).exists():
        python = Path(sys.executable)
        if importlib.util.find_spec("pip") is None:
            venv.create(CACHE / "pip", with_pip=True)
            python = CACHE / "pip" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
        package, version, _, _, platform = name.removesuffix(".whl").split("-")
        flags = f"--quiet --no-deps --only-binary=:all: --python-version 3.14 --platform {platform}"
        wanted = f"{package}=={version}"
        run(str(python), "-m", "pip", "download", "--dest", CACHE, *flags.split(), wanted)
    if digest([CACHE / name]) != pinned_digest:
        sys.exit(f"{CACHE / name} is not the pinned file. Delete it, and build again.")
    return CACHE / name
