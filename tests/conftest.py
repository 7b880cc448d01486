"""Settings and fixtures for all tests."""

import importlib
import pkgutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import burrow
import tools


def import_all_our_modules():
    """Import every module that CPython can, so that Hypothesis draws the same examples each time.

    Hypothesis mixes into its examples the constants that it finds in the project's loaded modules,
    other than tests. If a test were the first to import a module, it would change the examples of
    all later tests, which would then depend on the order of tests and on how xdist splits them.
    """
    for package in (burrow, tools):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if module.name != "burrow.__main__":  # Importing it would run the command.
                with suppress(ModuleNotFoundError):  # The module needs a browser, or another OS.
                    importlib.import_module(module.name)


import_all_our_modules()
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    report_multiple_bugs=False,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def shared():
    """The folder of test data from other projects, which we may not copy into the repository."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent")
    return folder
