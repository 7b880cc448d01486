"""The folders and helper functions that every part of the build uses."""

import gzip
import hashlib
import importlib.util
import io
import json
import marshal
import shutil
import subprocess
import sys
import venv
import zlib
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.page import ROOT

MODULES = ROOT / "node_modules"
CACHE = ROOT / "build" / "cache"
SITE = ROOT / "build" / "site"
ASSETS = SITE / "assets"

Files = dict[str, bytes]  # The contents of files, by their paths in a zip.


def run(program: str, *arguments: str | Path) -> None:
    found = shutil.which(program)
    if found is None:
        sys.exit(f"Building the site needs Node.js 20 or newer, but `{program}` is not on PATH.")
    subprocess.run([found, *arguments], cwd=ROOT, check=True)


def files_in(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(p for p in path.rglob("*") if p.is_file())


def digest(files: Iterable[Path]) -> str:
    """Give a short hash of the contents of these files."""
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:10]


def compiled(source: Path, *modules: str) -> tuple[Files, list[str]]:
    """Compile a zip of Python files to Pyodide's bytecode. The result is cached.

    Gives the compiled files, and the paths of those that importing `modules` needs.
    """
    script = ROOT / "tools" / "compile_archive.mjs"
    inputs = [source, script, script.with_suffix(".py"), MODULES / "pyodide" / "package.json"]
    cached = CACHE / f"{source.stem}-{digest(inputs)}-{zlib.crc32(repr(modules).encode())}.zip"
    if not cached.exists():
        for stale in CACHE.glob(f"{source.stem}-*.zip"):
            stale.unlink()
        run("node", script, source, cached, *modules)
    with ZipFile(cached) as archive:
        return {
            name: archive.read(name) for name in archive.namelist()
        }, archive.comment.decode().split()


def zipped(files: Files) -> bytes:
    """Make an uncompressed zip. Its dates are fixed, so the same files give the same bytes."""
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return content.getvalue()


def compiled_from(name: str, sources: Files) -> Files:
    (CACHE / f"{name}.zip").write_bytes(zipped(sources))
    return compiled(CACHE / f"{name}.zip")[0]


def marshalled(files: Files) -> bytes:
    """Join the files of a pack. In version 2, the same files always give the same bytes."""
    return marshal.dumps(files, 2)


def write_pack(name: str, archive: bytes) -> None:
    """Write a gzipped pack, which the browser decompresses.

    Compressing the whole makes it a fifth smaller than compressing each file in it.
    """
    (ASSETS / f"{name}.pack").write_bytes(gzip.compress(archive, mtime=0))


def bundle(source: Path, target: Path, **options: object) -> None:
    """Bundle and minify a script or a style sheet with esbuild."""
    files = {"entryPoints": [str(source)], "outfile": str(target)}
    run("node", ROOT / "tools" / "bundle.mjs", json.dumps(files | options))


def wheel(name: str, pinned_digest: str) -> Path:
    """Give the path of a wheel for Pyodide. It is downloaded once, and its hash is checked."""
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
