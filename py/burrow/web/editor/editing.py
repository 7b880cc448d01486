"""What the editor's events mean. They mean the same in both playgrounds."""

import re
from functools import partial

from burrow.exercises.marking import check_cases
from burrow.messages import text
from burrow.web.control.commands import All, Call, Command, Go, Message, Say, Visit, Write
from burrow.web.control.events import Event, Press, Receive, Submit
from burrow.web.control.mode import Asking, Waiting
from burrow.web.editor.events import Restore, ShowCheck, Typed
from burrow.web.editor.links import CodeLink, check_playground, exercise_in
from burrow.web.editor.playgrounds import BOTS, MAZES
from burrow.web.editor.runner import Runner
from burrow.web.saved.kinds import DRAFT

_SEARCHED_FOR_CODE = 100_000  # Bytes at the beginning of a dropped file.


def interpret(event: Event, runner: Runner) -> Command | None:
    """None if the event does not concern the program."""
    program = runner.program
    match event:
        case Typed(code):
            return program.type(code)
        case Restore(code):
            return program.replace(code, "code.restored")
        case Submit("program", values):
            return _choose(values["program"], runner)
        case ShowCheck(index) if index < len(runner.results) and runner.results[index].trial:
            return runner.show(runner.results[index].trial)
        case Receive(data, purpose) if purpose == "code" or _looks_like_code(data):
            return program.open_file(data)
        case Press(action):
            return (program.is_exercise_file and _teach(action, runner)) or _press(action, runner)
    return None


def _press(action: str, runner: Runner) -> Command | None:
    program = runner.program
    match action:
        case "run":
            return runner.run()
        case "check":
            return runner.check()
        case "reset" if not program.is_from_link:
            return program.replace(program.drafts.first_code(program.name), "code.reset")
        case "remove_program" if program.can_be_removed:
            removal = All(Call(runner.forget), Call(program.remove))
            return Asking(runner.at_rest(), "ask.remove_program", removal)
        case "save_code":
            return program.download()
        case "share_code":
            return program.share(runner.board.address)
    return None


def _teach(action: str, runner: Runner) -> Command | None:
    """Handle a button while the editor holds an exercise's file."""
    program = runner.program
    if action == "add_case":
        if (case := runner.case_on_show()).splitlines()[1] in program.code:  # That is its link.
            return Say(Message(text("code.case_there")))
        longer = f"{program.code.rstrip()}\n\n{case}"
        return All(Write(DRAFT, longer, program.name), Say(Message(text("code.case_added"))))
    if action not in ("run", "check", "share_code"):
        return None
    exercise = exercise_in(program.code)
    check_playground(exercise, program.playground)
    link = Visit(program.playground.view, CodeLink(task=program.code).to_query())
    earlier_tries = Call(partial(program.drafts.remove_unanswered, exercise.title))
    then = program.share({}) if action == "share_code" else All(earlier_tries, link)
    checking = Waiting(runner.at_rest(), "busy.reading", check_cases(exercise), lambda _: then)
    return All(program.drafts.keeping(program.name, was_replaced=False), checking)


def _choose(name: str, runner: Runner) -> Command:
    if name in (MAZES.view, BOTS.view):
        return Visit(name, {})
    runner.forget()
    runner.program.choose(name)
    board = runner.program.board
    return Go(board) if board else runner.put_away()


def _looks_like_code(data: bytes) -> bool:
    return bool(re.search(rb"(?m)^def \w+\(", data[:_SEARCHED_FOR_CODE]))
