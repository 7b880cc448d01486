"""The program that is in the editor: choosing it, changing it, and taking it away."""

import re

from burrow.exercises.exercise import EXERCISES, Exercise
from burrow.messages import text
from burrow.query import Query
from burrow.sandbox.program import code_in
from burrow.web.address import LONGEST_LINK
from burrow.web.control.commands import All, Command, Download, Message, Say, Share, Write
from burrow.web.control.host import Host
from burrow.web.editor.drafts import Drafts, copy_number, task_of
from burrow.web.editor.links import NEW_EXERCISE, CodeLink, first_board
from burrow.web.editor.playgrounds import Playground
from burrow.web.saved.kinds import DRAFT, EXERCISE

# The name of the program that a link has brought. It is stored only once it is changed, as a copy.
FROM_LINK = "link"

_EXERCISE_FILE = re.compile(r"(?m)^\s*\[\[\s*(mazes|fields)\s*\]\]")


class CurrentProgram:
    def __init__(self, host: Host, playground: Playground) -> None:
        self._host, self.playground, self.drafts = host, playground, Drafts(host, playground)
        self.link = CodeLink()  # The last one that held code.
        self.name = self._last_own_program()  # Its entry in the menu, such as `solver.dijkstra`.
        self.extra_query: Query = {}  # What the address needs to bring it back after a reload.

    @property
    def is_from_link(self) -> bool:
        return self.name == FROM_LINK

    @property
    def is_exercise_file(self) -> bool:
        """Whether the editor holds the file of an exercise, and no Python."""
        return self.name == self.playground.exercise_file

    @property
    def can_be_removed(self) -> bool:
        return not self.is_from_link and self.name not in self.playground.programs

    @property
    def code(self) -> str:
        return self.link.code if self.is_from_link else self.drafts.code(self.name)

    @property
    def task(self) -> str:
        """The exercise or built-in algorithm that it stands for, if any."""
        return self.link.name if self.is_from_link else task_of(self.name)

    @property
    def exercise(self) -> Exercise | None:
        if self.is_from_link:
            return self.link.given
        is_built_in = self.name.startswith(("solver.", "generator."))
        return None if is_built_in else self.drafts.exercise(self.task)

    @property
    def board(self) -> Query:
        """The address of the maze or field that suits its exercise, if any does."""
        return first_board(self.exercise, self.task in EXERCISES)

    @property
    def is_own_answer(self) -> bool:
        """Whether it answers an exercise, and is not someone else's answer from a link."""
        return bool(self.exercise) and not self.is_from_link

    def choose(self, name: str) -> None:
        self._put_in_editor(name)
        if not self.is_from_link:
            self._host.preferences.set(self.playground.preference, name)

    def follow(self, link: CodeLink) -> None:
        """Take up what the address says."""
        if link.code:
            self.link = link
            self.choose(FROM_LINK)
        elif link.exercise == NEW_EXERCISE:
            self.choose(self.playground.exercise_file)
        elif link.name:
            self._keep_exercise(link)
            self.choose(f"starter.{link.name}")
        elif self.is_from_link:  # Back has led to an address without the link's code.
            self._put_in_editor(self._last_own_program())

    def type(self, code: str) -> Command:
        if not self.is_from_link:
            return self.drafts.typing(self.name, code)
        if not self.drafts.file_of(
            self.task
        ):  # A pupil's link must not replace the teacher's file.
            self._keep_exercise(self.link)
        self.choose(self.drafts.new_copy(self.task))
        return Write(DRAFT, code, self.name)

    def open_file(self, data: bytes) -> Command:
        """A program that is opened on an exercise is an answer to that exercise."""
        code = code_in(data)
        if _EXERCISE_FILE.search(code):
            self.choose(self.playground.exercise_file)
            return self.replace(code, "code.exercise_about")
        self.choose(self.name if self.is_own_answer else self.playground.own_file)
        return self.replace(code, "code.opened")

    def replace(self, code: str, message: str) -> Command:
        is_own = self.code not in (code, self.drafts.first_code(self.name)) and self.code.strip()
        words = f"{text(message)} {text('code.kept')}" if is_own else text(message)
        return All(self.drafts.replacing(self.name, code), Say(Message(words)))

    def remove(self) -> Command:
        self.drafts.remove(self.name)
        self.choose(self.playground.programs[0])
        return Say(Message(text("code.removed")))

    def download(self) -> Command:
        if self.is_exercise_file:
            return Download("my_exercise.toml", self.code)
        return Download(f"my_{(self.task or 'file').replace('-', '_')}.py", self.code)

    def share(self, board: Query) -> Command:
        """As a link with the board if that fits, else without the board, else as a file."""
        exercise = self.exercise
        is_untouched = exercise and self.code == exercise.starter
        own = self._link_to_exercise()._replace(code="" if is_untouched else self.code)
        query = (CodeLink(task=self.code) if self.is_exercise_file else own).to_query()
        for each in [query] if "file" in board else [{**board, **query}, query]:
            if len(link := self._host.link_to(self.playground.view, each)) <= LONGEST_LINK:
                return Share(link)
        return All(self.download(), Say(Message(text("code.too_long_for_link"))))

    def _keep_exercise(self, link: CodeLink) -> None:
        if link.task and link.task != self.drafts.file_of(link.name):
            self._host.store.write(EXERCISE, link.task, link.name)

    def _link_to_exercise(self) -> CodeLink:
        if self.is_from_link:
            return self.link._replace(code="")
        if self.exercise and self.task in EXERCISES:
            return CodeLink(self.task)
        return CodeLink(task=self.drafts.file_of(self.task))

    def _put_in_editor(self, name: str) -> None:
        self.name = name
        exercise = self._link_to_exercise() if name.startswith("starter.") else CodeLink()
        exercise = CodeLink(NEW_EXERCISE) if self.is_exercise_file else exercise
        self.extra_query = (self.link if self.is_from_link else exercise).to_query()

    def _last_own_program(self) -> str:
        last, programs = (
            self._host.preferences.get(self.playground.preference),
            self.playground.programs,
        )
        is_copy = copy_number(last) and self.playground.has_task(task_of(last))
        is_known = last in programs or is_copy or task_of(last) in self.drafts.teachers_exercises()
        return last if is_known else programs[0]
