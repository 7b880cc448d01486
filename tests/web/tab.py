"""A browser tab without the browser, in which tests play through the real router and controllers.

A `Tab` has three parts: the `Host` that controllers are handed, the `Shell` that the router is
handed, and the things that a player can do.
"""

from datetime import date, datetime, time, timedelta
from types import GeneratorType

from burrow import InputError
from burrow.cli.site import font_folder
from burrow.maze.formats.readers.pictures.files import decode_picture
from burrow.query import encode_link
from burrow.web import address
from burrow.web.bots import screen as bots_screen
from burrow.web.bots.controller import BotsController
from burrow.web.code import screen as code_screen
from burrow.web.code.controller import CodeController
from burrow.web.control.events import Choose, Press, Submit
from burrow.web.lessons import screen as lessons_screen
from burrow.web.lessons.controller import LessonsController
from burrow.web.maze import screen as maze_screen
from burrow.web.maze.controller import MazeController
from burrow.web.menus import screen as menu_screen
from burrow.web.menus.controller import MenuController
from burrow.web.mines import screen as mines_screen
from burrow.web.mines.controller import MinesController
from burrow.web.print import screen as print_screen
from burrow.web.print.controller import PrintController
from burrow.web.router import Router
from burrow.web.rush import screen as rush_screen
from burrow.web.rush.controller import RushController
from burrow.web.saved.merging import resolve_conflicts
from burrow.web.saved.players import take_up_chosen
from burrow.web.saved.preferences import Preferences
from burrow.web.saved.store import Store
from burrow.web.speed import screen as speed_screen
from burrow.web.speed.controller import SpeedController
from burrow.work import finish, no_work
from tests.web.storage import Connection, Storage


class Jobs:
    """Does work at once. If it has a delay, or `is_slow` is set, it waits for `Tab.wait`."""

    def __init__(self):
        self.pending, self.is_slow = None, False

    def start(self, task, on_done, on_refusal):
        self.cancel()
        self.pending = task, on_done, on_refusal
        if not (task.delay or self.is_slow):
            self.finish_one()

    def cancel(self):
        if self.pending:
            self.pending[0].work.close()
        self.pending = None

    def finish_one(self):
        (task, on_done, on_refusal), self.pending = self.pending, None
        try:
            answer = finish(task.work)
        except InputError as error:
            on_refusal(error)
        else:
            on_done(answer)


class Worker:
    @property
    def font_folder(self):
        return font_folder()

    def call(self, function, *arguments, picture=None, **_options):
        yield 0
        answer = function(*([decode_picture(picture)] if picture else []), *arguments)
        return (yield from answer) if isinstance(answer, GeneratorType) else answer


class StrictRouter(Router):
    """Also raises each refusal, so that a test with a mistyped link fails where the link is."""

    def refuse(self, error):
        super().refuse(error)
        raise error


class Tab:
    locale, site = "en-GB", "https://example.org/burrow/"

    def __init__(self, link, storage=None, device="mouse", router=StrictRouter):
        self.storage, self.device = storage or Storage(), device
        self.history, self.place = [link], 0
        self.seconds, self.day, self.time = 0.0, date(2027, 3, 2), time(12)
        self.handed_out = []  # Downloads, shared text and printed pages.
        self.jobs, self.worker = Jobs(), Worker()
        self.missing_packs, self.is_offline = set(), False
        self._router_class, self._restart_at = router, None
        self._coming = None  # While a command runs, this lists the links that it asks to visit.
        self._start({})

    def _start(self, unsaved):
        self._connection = Connection(self.storage)
        self.store = Store(self._connection, self._date_and_time, resolve_conflicts)
        self.store.adopt(unsaved)
        self.preferences = Preferences(self.store)
        take_up_chosen(self.store, self.preferences)
        self.playground = CodeController(self, self.worker)
        self._views = {
            "mines": (MinesController(self), mines_screen.screen),
            "lessons": (LessonsController(self), lessons_screen.screen),
            "speed": (SpeedController(self), speed_screen.screen),
            "rush": (RushController(self), rush_screen.screen),
            "maze": (MazeController(self), maze_screen.screen),
            "code": (self.playground, lambda _: code_screen.screen(self.playground)[0]),
            "bots": (BotsController(self, self.worker), bots_screen.screen),
            "print": (PrintController(self), print_screen.screen),
            **{
                name: (MenuController(self, name), lambda menu: menu_screen.screen(menu).markup)
                for name in address.MENUS
            },
        }
        self.router = self._router_class(self, self)
        self.store.on_change = self.router.follow_storage
        self._follow_address()

    def _follow_address(self):
        self.router.follow_address()
        self._end_turn()

    def _end_turn(self):
        """Commit what was written. Even in a slow tab, only a download keeps the router waiting."""
        while self.router.is_waiting and not self.missing_packs:
            self.jobs.finish_one()
        self.storage.end_turn()

    def _date_and_time(self):
        return datetime.combine(self.day, self.time) + timedelta(seconds=self.seconds)

    # The host

    def now(self):
        return self.seconds

    def today(self):
        return self.day

    def room(self):
        return 200, 200

    def fetching_packs(self, names):
        yield 0
        if self.is_offline and not self.has_packs(names):
            raise InputError("error.download")
        self.missing_packs -= set(names)

    def fetching_file(self, name):
        (file,) = font_folder().glob(f"{name}.*")
        return no_work(file.read_bytes())

    def loading_fonts(self, names):
        self.fonts = names
        return no_work(None)

    def link_to(self, view, query):
        return encode_link(view, query)

    def show_address(self, view, query, *, push=False):
        link = encode_link(view, query)
        if push and link != self.link:
            self._push(link)
        self.history[self.place] = link

    def start_again(self, link):
        self._restart_at = link

    def close_dialog(self):
        pass

    def download(self, name, content):
        self.handed_out.append(content)

    def share(self, content):
        self.handed_out.append(content)

    def print_pages(self, style, pages):
        self.handed_out.append(pages)

    def _push(self, link):
        self.place += 1
        self.history[self.place :] = [link]

    # The router's shell. Its `send` is among the player's actions.

    def fragment(self):
        return self.link

    def is_visible(self):
        return True

    def has_packs(self, names):
        return self.missing_packs.isdisjoint(names)

    def recovery(self):
        return None

    def controller_for(self, view):
        return self._views[view][0]

    def before_opening(self, view):
        controller, screen = self._views[view]
        controller.on_change = lambda: setattr(self, "screen", screen(controller))

    def after_opening(self):
        pass

    def set_inert(self, is_inert):
        self.is_inert = is_inert

    def draw_preferences(self):
        pass

    # The player

    @property
    def controller(self):
        return self.router.controller

    @property
    def link(self):
        return self.history[self.place]

    @property
    def attempt(self):
        return getattr(self.controller, "maze", self.controller).attempt

    @property
    def status(self):
        return self.screen.frame.status.words

    @property
    def question(self):
        return self.screen.frame.question

    def visit(self, link):
        """Follow a link. If a command asks for that, the link is followed once the command ends."""
        if self._coming is not None:
            self._coming.append(link)
            return
        self._push(link)
        self._follow_address()

    def go(self, steps):
        """Go Back or Forward in the history."""
        self.place += steps
        self._follow_address()

    def reload(self):
        self.router.set_visible(False)
        self.jobs.cancel()
        self.storage.end_turn()
        self._start(self.store.pending)

    def hear_other_tabs(self):
        self.storage.end_turn()
        self._connection.refresh()
        self.store.follow_storage()
        self.storage.end_turn()

    def send(self, event):
        self.seconds += 0.5
        self._coming = coming = []
        try:
            self.controller.handle(event)
        finally:
            self._coming = None
        self.storage.end_turn()
        for link in coming:
            self.visit(link)
        if self._restart_at:
            self._push(self._restart_at)
            self._restart_at = None
            self.reload()

    def press(self, *actions):
        for action in actions:
            self.send(Submit("agree", {}) if action == "agree" else Press(action))

    def submit(self, action, **values):
        self.send(Submit(action, values))

    def choose(self, name, value):
        self.send(Choose(name, value))

    def paste(self, content):
        self.router.receive(content.encode() if isinstance(content, str) else content, "")
        self._end_turn()

    def wait(self, tasks=100_000):
        """Let pending work and animations run on."""
        for _ in range(tasks):
            if not self.jobs.pending:
                break
            self.seconds += 0.1
            self.jobs.finish_one()
            self.storage.end_turn()

    def in_sight(self, *actions):
        return [action for action in actions if self.screen.frame.buttons[action].is_shown]
