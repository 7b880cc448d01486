"""The part of compile_archive.mjs that runs inside Pyodide."""

import ast
import importlib.util
import marshal
from zipfile import ZipFile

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


def compile_archive(source_path: str, target_path: str, needed: set[str]) -> None:
    with ZipFile(source_path) as source, ZipFile(target_path, "w") as target:
        needed_files = []
        for name in source.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").strip("/").replace("/", ".")
            data = source.read(name)
            if name.startswith(_SHOWN_AS_SOURCE):
                target.writestr(name, data)
            if name.endswith(".py"):
                # Docstrings are a fifth of the bytes. Pyodide's own modules read theirs.
                is_library = name.startswith(("burrow/", "fpdf/", "fontTools/"))
                is_lean = is_library or (module in needed and "pyodide" not in name)
                tree = _without_hints(data) if is_library else ast.parse(data)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=2 * is_lean)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
                data = header + importlib.util.source_hash(data) + marshal.dumps(code)
                name += "c"
            target.writestr(name, data)
            needed_files += [name] * (module in needed)
        target.comment = " ".join(needed_files).encode()
