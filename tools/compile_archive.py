"""The part of compile_archive.mjs that runs inside Pyodide."""

import ast
import importlib.util
import marshal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: do not look for the source.
_SHOWN_AS_SOURCE = (  # As in burrow/maze/sources.py.
    "burrow/maze/generators/",
    "burrow/maze/solvers/",
    "burrow/maze/making/braid",
    "burrow/maze/playing/planning",
)


def _without_hints(source: bytes) -> ast.Module:
    """Each annotated function would bring a second function, which only gives its annotations."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def compile_archive(source_path: str, target_path: str, only: set[str] | None) -> None:
    with ZipFile(source_path) as source, ZipFile(target_path, "w") as target:
        for name in source.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").strip("/").replace("/", ".")
            if only is not None and module not in only:
                continue
            data = source.read(name)
            if name.startswith(_SHOWN_AS_SOURCE):
                target.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
            if name.endswith(".py"):
                # Docstrings are a fifth of the bytes. Pyodide's own modules read theirs.
                is_library = name.startswith(("burrow/", "fpdf/", "fontTools/"))
                is_lean = is_library or (only is not None and "pyodide" not in name)
                tree = _without_hints(data) if is_library else ast.parse(data)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=2 * is_lean)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
                data = header + importlib.util.source_hash(data) + marshal.dumps(code)
                name += "c"
            # ZipInfo's fixed date gives the same bytes each time, so caches stay valid.
            target.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
