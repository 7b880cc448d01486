"""Build the static site into build/site. It needs Node, but no installed Python packages."""

import json
import re
import shutil
from pathlib import Path

from tools.common import (
    ASSETS,
    CACHE,
    MODULES,
    SITE,
    bundle,
    digest,
    files_in,
    run,
    wheel,
)
from tools.fonts import add_fonts, font_paths
from tools.packs import add_packs
from tools.page import ROOT, STATIC, filled_page, integrity, sandbox_page
from tools.pdf_writer import add_pdf_writer, pdf_licences

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# PyScript fetches its error plugin even when that is switched off. It never loads its other files.
PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
# The packages with compiled code, each with its wheel and that wheel's hash. NumPy's is a release
# candidate, because no final release has a WebAssembly wheel yet.
WHEELS = {
    "numpy": ("numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl", "e716de8a72"),
    "uharfbuzz": ("uharfbuzz-0.57.0-cp311-abi3-pyemscripten_2026_0_wasm32.whl", "430b78efc0"),
}
# Playing offline does not need these files. Each is fetched on first use, or when the player asks
# to keep everything offline.
EXTRAS = [*WHEELS, "pdf", *(name for name in font_paths() if name not in ("latin", "characters"))]


def main() -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    install_node_modules()
    shutil.rmtree(SITE, ignore_errors=True)
    ASSETS.mkdir(parents=True)
    add_runtime()
    add_wheels()
    add_fonts()
    add_pdf_writer()
    add_packs()
    add_scripts()
    add_notices()
    shutil.copytree(STATIC / "icons", SITE / "icons")
    shutil.copy(STATIC / "manifest.webmanifest", SITE)
    write_page()
    write_service_worker(SITE)
    (SITE / ".nojekyll").touch()
    print(f"Built {SITE.relative_to(ROOT)}")


def install_node_modules() -> None:
    """Run `npm ci`, unless that was already done for this version of the lock file."""
    stamp = MODULES / f".installed-{digest([ROOT / 'package-lock.json'])}"
    if not stamp.exists():
        run("npm", "ci", "--ignore-scripts")
        stamp.touch()


def add_runtime() -> None:
    """Copy the files of Pyodide and PyScript that the page loads."""
    for folder, origin, patterns in (
        ("pyodide", MODULES / "pyodide", PYODIDE_FILES),
        ("pyscript", MODULES / "@pyscript" / "core" / "dist", PYSCRIPT_FILES),
    ):
        (ASSETS / folder).mkdir()
        for pattern in patterns:
            (file,) = origin.glob(pattern)
            shutil.copyfile(file, ASSETS / folder / file.name)
    # Pyodide's lock file lists hundreds of packages that the site does not have, so empty the list.
    lock = ASSETS / "pyodide" / "pyodide-lock.json"
    lock.write_text(json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}))


def add_wheels() -> None:
    for package, (name, pinned_digest) in WHEELS.items():
        (ASSETS / package).mkdir()
        shutil.copy(wheel(name, pinned_digest), ASSETS / package)


def add_scripts() -> None:
    bundle(STATIC / "css" / "style.css", ASSETS / "style.css")
    for script in ("start.js", "worker.js", "editor.js"):
        bundle(STATIC / script, ASSETS / script, format="esm")
    # The sandbox cannot fetch files, so its frame's page and its worker are embedded in its script.
    bundle(STATIC / "sandbox-worker.js", worker := CACHE / "sandbox-worker.js", format="esm")
    parts = {"FRAME_PAGE": sandbox_page(), "WORKER_SCRIPT": worker.read_text("utf-8")}
    defines = {name: json.dumps(part) for name, part in parts.items()}
    bundle(STATIC / "sandbox.js", ASSETS / "sandbox.js", format="esm", define=defines)


def add_notices() -> None:
    """Write licences.txt: our licence and notices, then the licence of each bundled package."""
    notices = (ROOT / "NOTICES.md").read_text("utf-8")
    parts = [(ROOT / "LICENSE").read_text("utf-8"), notices, *pdf_licences()]
    for package in re.findall(r"`npm:(.+?)`", notices):
        for licence in sorted((MODULES / package).glob("LICENSE*")):
            parts.append(f"{package}\n\n{licence.read_text('utf-8')}")
    (SITE / "licences.txt").write_text(f"\n\n{'=' * 78}\n\n".join(parts), "utf-8")


def fingerprint_assets() -> dict[str, str]:
    """Put a hash of each asset's content into its name, and map the old paths to the new.

    A cache can then never mix the files of two versions of the site.
    """
    moved = {}
    for asset in sorted(ASSETS.iterdir()):
        renamed = asset.rename(asset.with_stem(f"{asset.stem}-{digest(files_in(asset))}"))
        moved[f"./{asset.name}"] = f"./assets/{renamed.name}"
    return moved


def write_page() -> None:
    """Write index.html, with the paths and sizes of the files that the page may fetch."""
    paths = {
        "pyscript": "pyscript/core.js",
        "editor": "editor.js",
        "worker": "worker.js",
        "sandbox": "sandbox.js",
        **dict(
            zip(
                ("pyodide", "glue", "wasm", "lock"),
                (f"pyodide/{f}" for f in PYODIDE_FILES),
                strict=True,
            )
        ),
        **{pack.stem: pack.name for pack in sorted(ASSETS.glob("*.pack"))},
        **{package: f"{package}/{name}" for package, (name, _) in WHEELS.items()},
        **font_paths(),
    }
    files = {
        name: {"path": f"./{path}", "size": (ASSETS / path).stat().st_size}
        for name, path in paths.items()
    }
    assets = {
        "files": files,
        "extras": EXTRAS,
        "version": digest([*files_in(ASSETS), ROOT / "index.html"]),
    }
    page = filled_page(
        assets, [f"./pyscript/{file.name}" for file in files_in(ASSETS / "pyscript")]
    )
    for old, new in fingerprint_assets().items():
        page = page.replace(old, new)
    (SITE / "index.html").write_bytes(page.encode())


def write_service_worker(site: Path) -> None:
    """Write sw.js, with the list of the files that make up the offline copy."""
    files = [file for file in files_in(site) if file.name not in ("sw.js", ".nojekyll")]
    urls = {file: file.relative_to(site).as_posix() for file in files}
    page = (site / "index.html").read_text("utf-8")
    assets = json.loads(re.split('id="assets">|</script>', page)[1])
    extras = [assets["files"][name]["path"].removeprefix("./") for name in EXTRAS]
    entries = [
        {"url": url, "revision": None if url.startswith("assets/") else digest([file])}
        # With a hash, a stale or truncated file makes the update fail. The page has none, since a
        # host may add to it; sw.js checks the page in another way.
        | ({} if url == "index.html" else {"integrity": integrity(file.read_bytes())})
        for file, url in urls.items()
        if url not in extras
    ]
    lists = {"SITE_FILES": entries, "EXTRA_FILES": extras, "VERSION": assets["version"]}
    defines = {name: json.dumps(files) for name, files in lists.items()}
    bundle(STATIC / "sw.js", site / "sw.js", define=defines)


if __name__ == "__main__":
    main()
