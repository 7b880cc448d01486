from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, report_multiple_bugs=False
)
settings.load_profile("seeded")


@pytest.fixture
def shared():
    """Outside test data, which is not ours to copy into the repository."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent")
    return folder
