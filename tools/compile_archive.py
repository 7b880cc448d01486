"""The part of compile_archive.mjs that runs inside Pyodide."""

import importlib.util
import marshal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: do not look for the source.
_SHOWN_IN_THE_PLAYGROUND = ("burrow/maze/generators/", "burrow/maze/solvers/")


def compile_archive(source_path: str, target_path: str) -> None:
    with ZipFile(source_path) as source, ZipFile(target_path, "w") as target:
        for name in source.namelist():
            data = source.read(name)
            if name.startswith(_SHOWN_IN_THE_PLAYGROUND):
                target.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
            if name.endswith(".py"):
                code = compile(data, name, "exec", dont_inherit=True)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH
                data = header + importlib.util.source_hash(data) + marshal.dumps(code)
                name += "c"
            # ZipInfo's fixed date gives the same bytes each time, so caches stay valid.
            target.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
