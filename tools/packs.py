"""The Python that the page runs, in packs: a visit fetches only those that its view needs."""

import ast
import sys

from tools.common import (
    MODULES,
    Files,
    compiled,
    compiled_from,
    files_in,
    marshalled,
    write_pack,
    zipped,
)
from tools.page import ROOT

_PACKAGE = ROOT / "py" / "burrow"
# A file goes into the first pack that lists the beginning of its path, or else into `app`.
_PACKS = {
    # These need NumPy, so only the worker can run them, and only once a picture is opened.
    "pictures": ("maze/formats/readers/pictures/",),
    # The first maze is shown without these. The worker and the sandbox always have them.
    "files": (
        "maze/formats/readers/documents/",
        "maze/formats/readers/text/",
        *(f"maze/formats/readers/{name}." for name in ("markers", "reading", "remarks", "svg")),
        "maze/layers.",
        "maze/trials/",
        "bots/",
        "sandbox/",
        "xml_files.",
    ),
    # These print one maze. Its dialog needs the settings of a page sooner, so they are in `maze`.
    "paper": (
        *(f"paper/{name}." for name in ("files", "fonts", "glyphs", "html", "marks", "pages")),
        *(f"paper/{name}." for name in ("parts", "pdf", "puzzle", "qr")),
        "maze/books/",
        "web/maze/save/printing.",
        "web/browser/device/fonts.",
    ),
    "books": ("books/", "mines/books/", "web/print/"),
    "maze": (
        "paper/",
        "maze/",
        "web/maze/",
        "web/menus/journey.",
        "web/menus/maze_puzzles.",
        "web/menus/world_map.",
        "web/browser/device/pictures.",
    ),
    "workshop": (
        "exercises/",
        "web/gallery/",
        "web/bots/",
        "web/code/",
        "web/editor/",
        "web/browser/loading/editor.",
        "web/browser/loading/sandbox.",
    ),
    "speed": (
        *(f"mines/speed/{name}." for name in ("ideas", "questions", "rush", "timing", "trends")),
        "web/speed/",
        "web/rush/",
    ),
    "mines": ("mines/", "web/mines/", "web/lessons/", "web/menus/puzzles.", "web/menus/saved."),
}
_NEVER_IN_A_BROWSER = (
    "cli/",
    "environments/",
    "sandbox/confinement/",
    "disk.",
    "maze/formats/writers/saving.",
    "maze/formats/readers/pictures/files.",
)
_WORKER_ONLY = ("xml",)
_IN_WORKSHOP = "tomllib"  # Only the playground reads TOML, so a first visit need not fetch it.
# No source of ours shows these imports. PyScript makes them, or Python itself on first need.
_UNSEEN_IMPORTS = (
    *("base64", "html", "inspect", "json", "pathlib", "pyodide.ffi", "_colorize"),
    "_ast_unparse",
    "compression.zstd",  # Our source shows it, but a Python before 3.14 does not know the name.
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
# Python imports these from the zip itself, before it runs `sitecustomize`.
_BEFORE_SITECUSTOMIZE = ("encodings/", "types.", "linecache.")
_SITECUSTOMIZE = b"""
import burrow_importer
burrow_importer.add(__spec__.loader.get_data("standard.pack"))
"""


def add_packs() -> None:
    sources = _sources()
    packs: dict[str, Files] = {"workshop": _add_library(sources)}
    for path, data in compiled_from("sources", sources).items():
        inner = path.removeprefix("burrow/")
        name = next((name for name, starts in _PACKS.items() if inner.startswith(starts)), "app")
        if inner.startswith("locales/"):
            name = inner.removeprefix("locales/").removesuffix(".json")
        packs.setdefault(name, {})[path] = data
    for name, files in packs.items():
        write_pack(name, marshalled(files))


def _sources() -> Files:
    paths = {file.relative_to(_PACKAGE).as_posix(): file for file in files_in(_PACKAGE)}
    return {
        f"burrow/{path}": file.read_bytes()
        for path, file in paths.items()
        if file.suffix in (".py", ".json", ".svg", ".txt", ".toml")
        and not path.startswith(_NEVER_IN_A_BROWSER)
    }


def _add_library(sources: Files) -> Files:
    """Cut the standard library's zip in two: what the page imports, and the rest for workers.

    Return the few files that the pack `workshop` must bring.
    """
    library, needed = compiled(MODULES / "pyodide" / "python_stdlib.zip", *_imported_by(sources))
    importer = _PACKAGE.with_name("burrow_importer.py")
    boot = {importer.name: importer.read_bytes(), "sitecustomize.py": _SITECUSTOMIZE}
    early = {path: library[path] for path in needed if path.startswith(_BEFORE_SITECUSTOMIZE)}
    packed = {path: library[path] for path in needed if path not in early}
    part = compiled_from("importer", boot) | early | {"standard.pack": marshalled(packed)}
    rest = {path: data for path, data in library.items() if path not in packed}
    start, whole = zipped(part), zipped(part | rest)
    write_pack("stdlib", start)
    directory = int.from_bytes(start[-6:-2], "little")  # A zip ends with its directory's offset.
    write_pack("library", whole[directory:])
    return {path: data for path, data in library.items() if path.startswith(f"{_IN_WORKSHOP}/")}


def _imported_by(sources: Files) -> list[str]:
    names: set[str] = set()
    for path, source in sources.items():
        for node in ast.walk(ast.parse(source)) if path.endswith(".py") else ():
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    standard = {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}
    return sorted(
        {name for name in standard if not name.startswith((*_WORKER_ONLY, _IN_WORKSHOP))}
        | {*_UNSEEN_IMPORTS}
    )
