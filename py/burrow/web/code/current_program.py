"""The program that is in the editor: choosing it, changing it, and taking it away."""

from burrow.maze.exercises.checks import EXERCISES
from burrow.maze.exercises.programs import PROGRAM_GROUPS
from burrow.messages import text
from burrow.query import Query
from burrow.sandbox.program import code_in
from burrow.web.address import LONGEST_LINK
from burrow.web.code.drafts import OWN_FILE, Drafts, copy_number, first_code, task_of
from burrow.web.code.links import CodeLink
from burrow.web.control.commands import All, Command, Download, Message, Say, Share, Write
from burrow.web.control.host import Host
from burrow.web.saved.kinds import DRAFT

# The name of the program that a link has brought. It is stored only once it is changed, as a copy.
FROM_LINK = "link"

_BUILT_IN = [name for names in PROGRAM_GROUPS.values() for name in names]


class CurrentProgram:
    def __init__(self, host: Host) -> None:
        self._host, self.drafts = host, Drafts(host)
        self.link = CodeLink()  # The last one that held code.
        self.name = self._last_own_program()  # Its entry in the menu, such as `solver.dijkstra`.
        self.extra_query: Query = {}  # What the address needs to bring it back after a reload.

    @property
    def is_from_link(self) -> bool:
        return self.name == FROM_LINK

    @property
    def code(self) -> str:
        return self.link.code if self.is_from_link else self.drafts.code(self.name)

    @property
    def task(self) -> str:
        """The exercise or built-in algorithm that it stands for, if any."""
        return self.link.exercise if self.is_from_link else task_of(self.name)

    @property
    def exercise(self) -> str:
        is_built_in = self.name.startswith(("solver.", "generator."))
        return self.task if self.task in EXERCISES and not is_built_in else ""

    @property
    def is_own_answer(self) -> bool:
        """Whether it answers an exercise, and is not someone else's answer from a link."""
        return bool(self.exercise) and not self.is_from_link

    def choose(self, name: str) -> None:
        self._put_in_editor(name)
        if not self.is_from_link:
            self._host.preferences.set("program", name)

    def follow(self, link: CodeLink) -> None:
        """Take up what the address says."""
        if link.code:
            self.link = link
            self.choose(FROM_LINK)
        elif link.exercise:
            self.choose(f"starter.{link.exercise}")
        elif self.is_from_link:  # Back has led to an address without the link's code.
            self._put_in_editor(self._last_own_program())

    def type(self, code: str) -> Command:
        if not self.is_from_link:
            return self.drafts.typing(self.name, code)
        self.choose(self.drafts.new_copy(self.link.exercise))
        return Write(DRAFT, code, self.name)

    def open_file(self, data: bytes) -> Command:
        """A file that is opened on an exercise is an answer to that exercise."""
        code = code_in(data)
        self.choose(self.name if self.is_own_answer else OWN_FILE)
        return self.replace(code, "code.opened")

    def replace(self, code: str, message: str) -> Command:
        is_own = self.code not in (code, first_code(self.name)) and self.code.strip()
        words = f"{text(message)} {text('code.kept')}" if is_own else text(message)
        return All(self.drafts.replacing(self.name, code), Say(Message(words)))

    def download(self) -> Command:
        return Download(f"my_{(self.task or 'file').replace('-', '_')}.py", self.code)

    def share(self, maze: Query) -> Command:
        """As a link with the maze if that fits, else without the maze, else as a file."""
        exercise = self.exercise
        is_untouched = exercise and self.code == first_code(f"starter.{exercise}")
        own = CodeLink(exercise, "" if is_untouched else self.code).to_query()
        for query in [own] if "file" in maze else [{**maze, **own}, own]:
            if len(link := self._host.link_to("code", query)) <= LONGEST_LINK:
                return Share(link)
        return All(self.download(), Say(Message(text("code.too_long_for_link"))))

    def _put_in_editor(self, name: str) -> None:
        self.name = name
        exercise = CodeLink(self.exercise if name.startswith("starter.") else "")
        self.extra_query = (self.link if self.is_from_link else exercise).to_query()

    def _last_own_program(self) -> str:
        last = self._host.preferences.get("program")
        return last if last in _BUILT_IN or copy_number(last) else _BUILT_IN[0]
