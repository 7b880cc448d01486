"""Makes the zips with our code and messages usable. The page and the worker both call this."""

import json
import sys
from zipimport import zipimporter

from burrow.messages import use_catalogue


def join_code(path: str) -> None:
    """Let Python import from this zip. Each zip holds a part of the same two packages."""
    for package in ("burrow", "burrow.web"):
        sys.modules[package].__path__.append(f"{path}/{package.replace('.', '/')}")


def use_words(path: str, language: str) -> None:
    use_catalogue(json.loads(zipimporter(path).get_data(f"burrow/locales/{language}.json")))
