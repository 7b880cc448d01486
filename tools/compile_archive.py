"""The part of compile_archive.mjs that runs inside Pyodide."""

import ast
import importlib.util
import marshal
from zipfile import ZipFile

# This flag in a .pyc header tells Python not to compare the file with its source (PEP 552).
_UNCHECKED_HASH = (1).to_bytes(4, "little")
# The page shows the source of these files, so it is kept. See burrow/maze/sources.py.
_SHOWN_AS_SOURCE = (
    "burrow/maze/generators/",
    "burrow/maze/solvers/",
    "burrow/maze/making/braid",
)


def _without_hints(source: bytes) -> ast.Module:
    """Parse the source and remove the type hints of its functions, to make the bytecode smaller.

    Python 3.14 compiles the hints of each function into a second, hidden function.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            # A dataclass that has lost its docstring would spend a millisecond on making one up.
            node.body += ast.parse("__doc__ = __qualname__").body
    return tree


def compile_archive(source_path: str, target_path: str, needed: set[str]) -> None:
    """Copy a zip with each .py compiled, and list the `needed` modules' files in its comment."""
    with ZipFile(source_path) as source, ZipFile(target_path, "w") as target:
        needed_files = []
        for name in source.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").strip("/").replace("/", ".")
            data = source.read(name)
            if name.startswith(_SHOWN_AS_SOURCE):
                target.writestr(name, data)
            if name.endswith(".py"):
                # Dropping docstrings saves a fifth of the bytes, but Pyodide's modules read their
                # own.
                is_library = name.startswith(("burrow/", "fpdf/", "fontTools/"))
                drops_docstrings = is_library or (module in needed and "pyodide" not in name)
                tree = _without_hints(data) if is_library else ast.parse(data)
                code = compile(tree, name, "exec", dont_inherit=True, optimize=2 * drops_docstrings)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
                data = header + importlib.util.source_hash(data) + marshal.dumps(code)
                name += "c"
            target.writestr(name, data)
            needed_files += [name] * (module in needed and name.endswith(".pyc"))
        target.comment = " ".join(needed_files).encode()
