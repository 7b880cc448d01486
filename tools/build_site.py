"""Build the static site into build/site. Needs Node, and nothing of Python but its own library."""

import ast
import json
import re
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.page import ROOT, STATIC, filled_page, integrity
from tools.pdf_assets import add_fonts, add_pdf_writer, pdf_licences
from tools.workshop import (
    ASSETS,
    CACHE,
    MODULES,
    SITE,
    bundle,
    compile_archive,
    digest,
    files_in,
    run,
    wheel,
)

PACKAGE = ROOT / "py" / "burrow"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# PyScript asks for its error plugin even when that is off. The other chunks are never loaded.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
NUMPY = "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl"  # No final release has one yet.
NUMPY_DIGEST = "e716de8a72"
# Not needed to start, or to play offline.
EXTRAS = {
    "numpy": f"numpy/{NUMPY}",
    "pdf": "pdf/pdf.zip",
    "latin": "fonts/latin.ttf",
    "chinese": "fonts/chinese.ttf",
}
# By PyScript, or by Python itself on first need.
UNSEEN_IMPORTS = (
    *("base64", "html", "inspect", "json", "pathlib", "pyodide.ffi", "_colorize"),
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
WORKER_ONLY = ("xml",)
SHOWN_AS_PROGRESS = (
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
    "app.zip",
)


def main() -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    install_node_modules()
    shutil.rmtree(SITE, ignore_errors=True)
    ASSETS.mkdir(parents=True)
    add_runtime()
    add_numpy()
    add_pdf_writer()
    add_fonts()
    add_app()
    add_notices()
    shutil.copytree(STATIC / "icons", SITE / "icons")
    shutil.copy(STATIC / "manifest.webmanifest", SITE)
    write_page()
    write_service_worker(SITE)
    (SITE / ".nojekyll").touch()
    print(f"Built {SITE.relative_to(ROOT)}")


def install_node_modules() -> None:
    stamp = MODULES / f".installed-{digest([ROOT / 'package-lock.json'])}"
    if not stamp.exists():
        run("npm", "ci", "--ignore-scripts")
        stamp.touch()


def add_runtime() -> None:
    for folder, origin, patterns in (
        ("pyodide", MODULES / "pyodide", PYODIDE_FILES),
        ("pyscript", MODULES / "@pyscript" / "core" / "dist", PYSCRIPT_FILES),
    ):
        (ASSETS / folder).mkdir()
        for pattern in patterns:
            (file,) = origin.glob(pattern)
            shutil.copyfile(file, ASSETS / folder / file.name)
    # It lists hundreds of packages, none of which the site has.
    lock = ASSETS / "pyodide" / "pyodide-lock.json"
    lock.write_text(json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}))
    library = "pyodide/python_stdlib.zip"
    compile_archive(MODULES / library, ASSETS / library, *modules_of_the_page())
    compile_archive(MODULES / library, ASSETS / "library.zip")  # All of it, for the worker.


def page_files() -> list[Path]:
    kinds = (".py", ".json", ".txt")
    return [
        f for f in files_in(PACKAGE) if f.suffix in kinds and not f.is_relative_to(PACKAGE / "cli")
    ]


def modules_of_the_page() -> list[str]:
    """What the page needs of the standard library."""
    names: set[str] = set()
    for file in page_files():
        for node in ast.walk(ast.parse(file.read_bytes())) if file.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    return sorted(
        {
            n
            for n in names
            if n.split(".")[0] in sys.stdlib_module_names and not n.startswith(WORKER_ONLY)
        }
        | {*UNSEEN_IMPORTS}
    )


def add_numpy() -> None:
    (ASSETS / "numpy").mkdir()
    shutil.copy(wheel(NUMPY, NUMPY_DIGEST), ASSETS / "numpy")


def add_app() -> None:
    sources = CACHE / "sources.zip"
    with ZipFile(sources, "w") as archive:
        for file in page_files():
            archive.writestr(
                ZipInfo(file.relative_to(PACKAGE.parent).as_posix()), file.read_bytes()
            )
    compile_archive(sources, ASSETS / "app.zip")
    bundle(STATIC / "css" / "style.css", ASSETS / "style.css")
    for script in ("start.js", "worker.js", "editor.js"):
        bundle(STATIC / script, ASSETS / script, format="esm")


def add_notices() -> None:
    """Our licence and notices, then the licence file of each package that the site holds."""
    notices = (ROOT / "NOTICES.md").read_text("utf-8")
    parts = [(ROOT / "LICENSE").read_text("utf-8"), notices, *pdf_licences()]
    for package in re.findall(r"`npm:(.+?)`", notices):
        for licence in sorted((MODULES / package).glob("LICENSE*")):
            parts.append(f"{package}\n\n{licence.read_text('utf-8')}")
    (SITE / "licences.txt").write_text(f"\n\n{'=' * 78}\n\n".join(parts), "utf-8")


def fingerprint_assets() -> dict[str, str]:
    """Name each asset by its content, so that no cache can mix two versions of the site."""
    moved = {}
    for asset in sorted(ASSETS.iterdir()):
        renamed = asset.rename(asset.with_stem(f"{asset.stem}-{digest(files_in(asset))}"))
        moved[f"./{asset.name}"] = f"./assets/{renamed.name}"
    return moved


def write_page() -> None:
    sizes = {f"./{name}": (ASSETS / name).stat().st_size for name in SHOWN_AS_PROGRESS}
    later = {
        "editor": "./editor.js",
        "worker": "./worker.js",
        "pyodide": "./pyodide/pyodide.mjs",
        "glue": "./pyodide/pyodide.asm.mjs",
        "wasm": "./pyodide/pyodide.asm.wasm",
        "lock": "./pyodide/pyodide-lock.json",
        "library": "./library.zip",
        "app": "./app.zip",
    }
    extras = {name: f"./{path}" for name, path in EXTRAS.items()}
    assets = {
        "pyscript": "./pyscript/core.js",
        "sizes": sizes,
        "later": later | extras,
        "extras": list(extras.values()),
    }
    page = filled_page(
        assets, [f"./pyscript/{file.name}" for file in files_in(ASSETS / "pyscript")]
    )
    for old, new in fingerprint_assets().items():
        page = page.replace(old, new)
    (SITE / "index.html").write_bytes(page.encode())


def write_service_worker(site: Path) -> None:
    files = [file for file in files_in(site) if file.name not in ("sw.js", ".nojekyll")]
    urls = {file: file.relative_to(site).as_posix() for file in files}
    extras = [urls.pop(file) for name in EXTRAS.values() for file in site.rglob(Path(name).name)]
    entries = [
        {
            "url": url,
            "revision": None if url.startswith("assets/") else digest([file]),
            "integrity": integrity(file.read_bytes()),  # A stale or cut file fails the update.
        }
        for file, url in urls.items()
    ]
    lists = {"SITE_FILES": entries, "EXTRA_FILES": extras}
    defines = {name: json.dumps(files) for name, files in lists.items()}
    bundle(STATIC / "sw.js", site / "sw.js", define=defines)


if __name__ == "__main__":
    main()
