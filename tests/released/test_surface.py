import importlib
import inspect
import re
from functools import reduce
from pathlib import Path

import pytest

from burrow.cli import main
from tests.released import frozen, golden


def test_seeds_give_the_puzzles_that_they_always_gave():
    assert golden.digests() == golden.PINNED


def test_public_names_stay_and_take_the_same_arguments():
    for name, arguments in frozen("names").items():
        module, _, path = name.partition(":")
        thing = reduce(getattr, path.split("."), importlib.import_module(module))
        if arguments is not None:
            now = [
                p.name + "=" * (p.default is not p.empty)
                for p in inspect.signature(thing).parameters.values()
            ]
            assert now[: len(arguments)] == arguments, name
            assert all(added.endswith("=") for added in now[len(arguments) :]), name


def test_commands_print_what_they_printed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("position.mine").write_text("4x2x2\n1HHH\nFHHH\n")
    Path("field.txt").write_text("*....\n...*.\n.....\n")
    for command, then in frozen("commands").items():  # In order: some read what others wrote.
        status = main(command.split())
        output = re.sub(r', "route": \[.*\]', "", capsys.readouterr().out)  # Since added.
        assert {"status": status, "output": output} == then, command


@pytest.mark.parametrize(("command", "flags"), frozen("flags").items())
def test_every_flag_stays(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    assert set(flags) <= set(re.findall(r"--?[a-z][\w-]*", capsys.readouterr().out))
