import re
from pathlib import Path
from string import Formatter

import pytest

import burrow
from burrow.messages import LANGUAGES, catalogue

ENGLISH = catalogue("en")
PACKAGE = Path(burrow.__file__).parent


def shape(message):
    """Its placeholders, and the rows and columns of a table."""
    names = {name for _, name, _, _ in Formatter().parse(message) if name is not None}
    return names, [line.count(" | ") for line in message.splitlines()]


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_catalogues_have_the_same_keys_and_placeholders(code):
    messages = catalogue(code)
    assert messages["language.code"] == code
    assert {key: shape(m) for key, m in messages.items()} == {
        key: shape(m) for key, m in ENGLISH.items()
    }
    sentences = [key for key, message in ENGLISH.items() if re.search("[a-z]+ [a-z]+ ", message)]
    assert [key for key in sentences if messages[key] == ENGLISH[key]] == []


def test_every_catalogue_is_offered_and_every_key_in_the_source_exists():
    assert {file.stem for file in PACKAGE.glob("locales/*.json")} == set(LANGUAGES)
    groups = "|".join({key.partition(".")[0] for key in ENGLISH})
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    used = set(re.findall(rf"""["']((?:{groups})\.[\w-]+)["']""", source))
    assert len(used) > 250
    assert used - ENGLISH.keys() == set()
