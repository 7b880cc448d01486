"""Lets Python import from the site's packs. The page, the worker and the sandbox all use it.

A pack is a marshalled dict of paths and their contents, which tools/packs.py writes. Python's own
`zipimport` would do the job too, but its search takes about as long as running the modules. This
module is outside `burrow` because it is what imports `burrow`. It ships in the zip of the standard
library, whose `sitecustomize` adds the pack of the standard modules that the page needs.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec
from types import ModuleType

_PYC_HEADER = 16  # The bytes of a .pyc file that come before its code.
_LIBRARY_ZIP = __file__.rpartition("/")[0]

_files: dict[str, bytes] = {}


def add(pack: bytes) -> None:
    """Make the modules and the data of a pack available."""
    _files.update(marshal.loads(pack))


class _Importer:
    """Both finds and loads, as `importlib.abc.MetaPathFinder` and `Loader` describe."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = (path := f"{stem}/__init__.pyc") in _files
        if not is_package and (path := f"{stem}.pyc") not in _files:
            return None
        spec = ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True  # This gives the module a `__file__`, beside which its data lies.
        if is_package:  # A worker has more modules of a standard package in the zip.
            spec.submodule_search_locations = [f"{_LIBRARY_ZIP}/{stem}"]
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave it to Python."""

    def exec_module(self, module: ModuleType) -> None:
        code = marshal.loads(_files[module.__file__ or ""][_PYC_HEADER:])
        exec(code, vars(module))

    def get_data(self, path: str) -> bytes:
        """`pkgutil.get_data` calls this."""
        return _files[path]


sys.meta_path.insert(0, _Importer())
