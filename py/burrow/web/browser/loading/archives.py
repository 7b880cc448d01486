"""Makes the zips with our code and messages usable. The page and the worker both call this."""

import json
import sys
from importlib import import_module
from zipimport import zipimporter

from burrow.messages import use_catalogue


def join_code(path: str) -> None:
    """Let Python import from this zip. It lists the packages of other zips that it adds to."""
    sys.path.append(path)
    for folder in zipimporter(path).get_data("extends.txt").decode().split():
        import_module(folder.replace("/", ".")).__path__.append(f"{path}/{folder}")


def use_words(path: str, language: str) -> None:
    use_catalogue(json.loads(zipimporter(path).get_data(f"burrow/locales/{language}.json")))
