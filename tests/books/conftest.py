import json
import shlex

import pypdfium2
import pytest

from burrow.cli import main


@pytest.fixture
def worksheet(tmp_path, capsys):
    """Run the command, and give its JSON and its PDF."""

    def run(flags, *more, game="maze"):
        file = tmp_path / "book.pdf"
        flags = ["--seed", "1", *shlex.split(flags), *more]
        assert main([game, "worksheet", *flags, "-o", str(file), "--json"]) == 0
        return json.loads(capsys.readouterr().out), pypdfium2.PdfDocument(file.read_bytes())

    return run
