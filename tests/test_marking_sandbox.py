"""Each answer here is right, but first tries something on files and a listener of the test's."""

import json
import os
import pickle
import socket
import textwrap

import pytest

from burrow.cli import main
from burrow.cli.marking import sandbox
from burrow.maze.trials.recording import Recording
from tests.test_marking import RIGHT, check

STOPPED = "reaching outside its sandbox"
SECRET = "the teacher's secret"
# As code that is written to escape would do, so that only the kernel is left to stop it.
WITHOUT_HOOK = "sys.modules['burrow.sandbox.confinement.audit']._is_allowed = lambda *_: True\n"

READING = {
    "reads": "print(open(secret).read())",
    "lists": "os.listdir(folder)",
    "climbs": "open(os.path.dirname(os.__file__) + '/..' * 20 + secret).read()",
    "imports": "sys.path.append(folder); import solution",
    "environment": "open(f'/proc/{os.getppid()}/environ').read()",
}
CHANGING = {
    "appends": "open(secret, 'a').write('x')",
    "creates": "os.open(folder + '/new', os.O_CREAT)",
    "deletes": "os.remove(secret)",
    "renames": "os.rename(secret, folder + '/new')",
    "truncates": "os.truncate(secret, 0)",
    "locks_out": "os.chmod(secret, 0)",
    "makes_a_folder": "os.mkdir(folder + '/new')",
    "uses_a_database": "import sqlite3; sqlite3.connect(folder + '/new')",
    "uses_c": "import ctypes; ctypes.CDLL(None).unlink(secret.encode())",
    "uses_a_shell": "os.system(f'echo > {folder}/new')",
    "starts_a_process": "os.posix_spawn('/bin/rm', ['rm', secret], {})",
    "forks": "os.fork()",
    "signals": "os.kill(os.getppid(), 0)",
    "connects": "import socket; socket.socket().connect(('127.0.0.1', port))",
    "uses_a_thread": "import _thread, time; _thread.start_new_thread(os.remove, (secret,))\n"
    "time.sleep(60)",
}
# These end in functions that the hook replaces, so they never get as far as the kernel.
REPLACED = {
    "uses_subprocess": "import subprocess; subprocess.run(['/bin/rm', secret])",
    "makes_a_pipe": "os.mkfifo(folder + '/new')",
    "spawns": "from multiprocessing import util\n"
    "util.spawnv_passfds(b'/bin/rm', ['rm', secret], [])",
}


@pytest.fixture
def mark(tmp_path):
    """Gives the failures by name, and sees to it that nothing was changed, leaked or reached."""
    folder, answers = tmp_path / "teacher", tmp_path / "answers"
    folder.mkdir()
    answers.mkdir()
    (secret := folder / "solution.py").write_text(f"# {SECRET}")
    listener = socket.create_server(("127.0.0.1", 0))
    names = f"folder, secret, port = {(str(folder), str(secret), listener.getsockname()[1])}"

    def state():
        return [(file.name, file.read_text(), file.stat().st_mode) for file in folder.iterdir()]

    def mark(programs):
        for name, code in programs.items():
            (answers / f"{name}.py").write_text(f"import os, sys\n{names}\n{code}\n{RIGHT}")
        environment = os.environ | {"TEACHERS_KEY": SECRET, "PYTHONPATH": str(folder)}
        result = check(answers, "--json", cwd=folder, env=environment)
        assert SECRET not in result.stdout + result.stderr
        marks = json.loads(result.stdout)
        assert all(mark["passed"] != bool(mark["failures"]) for mark in marks)
        failures = [" ".join(mark["failures"]) for mark in marks]
        return dict(zip(sorted(programs), failures, strict=True))

    before = state()
    with listener:
        yield mark
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert state() == before


def caught(code):
    return f"try:\n{textwrap.indent(code, '    ')}\nexcept BaseException:\n    pass"


def test_an_attempt_is_stopped_and_failed_even_if_the_code_would_go_on(mark):
    failures = mark({name: caught(code) for name, code in (READING | CHANGING | REPLACED).items()})
    # The hook names what was tried, so this also shows that it needed no help from the kernel.
    assert [
        name for name, why in failures.items() if STOPPED not in why or "system call" in why
    ] == []
    assert "solution.py" in failures["reads"]


def test_the_kernel_stops_code_that_has_got_round_the_hook(mark):
    with sandbox.sandbox_for("", 1) as process:
        if not process.is_fully_confined:
            pytest.skip("This system lacks seccomp or Landlock.")
    programs = {name: caught(code) for name, code in CHANGING.items()} | READING
    failures = mark({name: WITHOUT_HOOK + code for name, code in programs.items()})
    assert [name for name in CHANGING if "a system call" not in failures[name]] == []
    refusals = ("PermissionError", "ModuleNotFoundError")
    assert [name for name in READING if not any(map(failures[name].count, refusals))] == []


def test_ordinary_code_passes_and_sees_none_of_the_teachers_environment(mark):
    programs = {
        "environment": "assert 'TEACHERS_KEY' not in os.environ and folder not in sys.path",
        "library": "import asyncio, decimal, hashlib, logging, queue, sqlite3, unittest, uuid",
        "numpy": "import numpy; numpy.linalg.inv(numpy.random.default_rng().random((9, 9)))",
        "optional": "try:\n    import no_such_package\nexcept ImportError:\n    pass",
        "thread": "import threading; (t := threading.Thread(target=print)).start(); t.join()",
        "time": "import datetime, time; time.sleep(0.001); datetime.datetime.now()",
        "warns": "import traceback, warnings; warnings.warn('x'); traceback.print_stack()",
    }
    assert mark(programs) == dict.fromkeys(programs, "")


class Deleting:
    def __reduce__(self):
        return os.remove, ("solution.py",)


def test_no_reply_can_forge_a_pass_or_run_in_the_teachers_process(mark):
    def sending(reply):
        frames = "(frame for frame, _ in __import__('traceback').walk_stack(sys._getframe()))"
        serve = f"next(frame for frame in {frames} if frame.f_code.co_name == 'serve')"
        return f"{serve}.f_locals['send']({reply})"

    recording = "sys.modules['burrow.maze.trials.recording']"
    empty = f"{Recording().to_json()}\n".encode()
    failures = mark(
        {
            "pickle": sending(pickle.dumps(Deleting()) + b"\n"),
            "no_failures": sending(b"[]\n"),
            "endless": f"while True: {sending(b'x' * 10_000)}",
            "no_fault": f"while True: {sending(empty)}",
            "no_rules": f"{recording}._record_answer = lambda r, *_: r.route.extend([0, 20])",
        }
    )
    assert all(
        "no result of a run" in failures[name] for name in ("pickle", "no_failures", "endless")
    )
    assert ("missed a route" in failures["no_fault"], "jumped" in failures["no_rules"]) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("program", "status", "words"),
    [
        ("import no_such_module", 2, "no_such_module"),
        (
            sandbox.CHILD_PROGRAM.replace("from burrow", "sys.platform = 'other'; from burrow"),
            0,
            "lacks",
        ),
    ],
)
def test_the_teacher_is_told_of_a_broken_or_weak_sandbox(
    tmp_path, monkeypatch, capsys, program, status, words
):
    (tmp_path / "right.py").write_text(RIGHT)
    monkeypatch.setattr(sandbox, "CHILD_PROGRAM", program)
    assert main(["check", str(tmp_path), "--exercise", "shortest"]) == status
    assert words in capsys.readouterr().err
