"""Random sequences of commands, reloads and moves through history must keep the four rules.

docs/architecture.md lists the rules. The checks look only at screens, the address, the stored text
and the backup.
"""

import json
import re

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from burrow.maze.drawing.scene import VISITED
from burrow.mines import MinesSettings, deal
from burrow.mines.formats.mbf import to_mbf
from burrow.web.control.events import Slide
from burrow.web.control.fair_play import may_set_record
from burrow.web.maze.events import Drag, Drop, Grab, Key, Swipe, Tap
from burrow.web.maze.play.steering import HEADINGS
from burrow.web.mines.commands import OnCell
from tests.web import moves
from tests.web.moves import games
from tests.web.storage import Storage, exported
from tests.web.tab import Tab

RUNS = settings(max_examples=100, stateful_step_count=25)


class Machine(RuleBasedStateMachine):
    links = places = always_at_hand = ()

    @initialize(data=st.data())
    def arrive(self, data):
        self.tab = Tab(data.draw(st.sampled_from(self.links)))
        self.made = set()  # Each pair of a puzzle and moves on it that was ever worth keeping.
        self.was_told = False  # True if the player was warned of the cost of the present action.
        # The controller, the puzzle and the count of arrivals after the last action.
        self.on_show = None
        self.at_stake = None  # The attempt that could still set a record after the last action.
        self.spoiled = set()  # Puzzles of which a screen has shown too much.

    @rule(data=st.data())
    def visit(self, data):
        self.tab.visit(data.draw(st.sampled_from(self.links)))

    @rule()
    def reload(self):
        self.tab.reload()

    @rule(steps=st.sampled_from([-2, -1, 1]))
    def move_through_history(self, steps):
        if 0 <= self.tab.place + steps < len(self.tab.history):
            self.tab.go(steps)

    @rule(dice=st.randoms(use_true_random=True))
    def play_a_while(self, dice):
        """Take many actions in one game, which Hypothesis seldom does by itself."""
        for _ in range(12):
            buttons = self.tab.screen.frame.buttons
            enabled = [action for action in buttons if buttons[action].is_enabled]
            if self.tab.question:
                self.answer(dice.random() < 0.7)
            elif dice.random() < 0.4:
                self.go_on(dice)
            else:
                self.do(dice.choice([*enabled, *self.always_at_hand]))
            self.the_rules_hold()
        self.open_the_link_in_other_tabs()

    @rule()
    def open_the_link_in_other_tabs(self):
        """This is a rule and not an invariant, because two new tabs after every action are slow."""
        tab = self.tab
        if tab.attempt:
            self.the_restored_game_is_the_live_one(Tab(tab.link, Storage(tab.storage.entries)))
            self.a_friend_gets_the_same_puzzle(Tab(tab.link))

    @rule(data=st.data())
    def press(self, data):
        self.do(data.draw(st.sampled_from([*self.tab.screen.frame.buttons, *self.always_at_hand])))

    def do(self, action):
        self.tab.press(action)

    @precondition(lambda self: self.tab.question)
    @rule(agrees=st.booleans())
    def answer(self, agrees):
        self.was_told = agrees
        self.tab.press("agree" if agrees else "decline")

    @rule(is_slow=st.booleans())
    def let_time_pass(self, is_slow):
        self.tab.jobs.is_slow = is_slow
        self.tab.wait(3)

    @rule()
    def cancel(self):
        self.tab.router.cancel()

    @rule()
    def look_away_and_back(self):
        for is_visible in (False, True):
            self.tab.router.set_visible(is_visible)

    @invariant()
    def the_rules_hold(self):
        tab = self.tab
        game = re.sub("&(solver|watch|step)=[^&]*", "", tab.link)
        game = game.replace("#/make", "#/maze")
        assert game == tab.link_to(tab.controller.view, tab.controller.address)
        assert all(len(tab.in_sight(*place)) == 1 for place in self.places)
        assert not tab.store.has_set_aside
        self.nothing_made_is_absent_from_the_export()
        self.another_puzzle_raises_the_shield()
        if tab.attempt:
            if tab.attempt is self.at_stake and tab.attempt.helped:
                assert self.was_told, "help cost a record unannounced"
            self.at_stake = tab.attempt if may_set_record(tab.attempt) else None
        self.no_spoiled_puzzle_set_a_record()
        self.the_screen_tells_the_truth()
        self.was_told = False

    def stored(self, part):
        entries = self.tab.storage.entries
        return {key: json.loads(entries[key])["data"] for key in entries if part in key}

    def nothing_made_is_absent_from_the_export(self):
        """Only a generated game that was left within three moves may be missing."""
        entries = json.loads(exported(self.tab.store))["entries"]
        kept = [
            (self.puzzle_in(key.partition(":game:")[2]), self.moves_in(game))
            for key, game in entries.items()
            if ":game:" in key
        ]
        if self.tab.attempt and (moves := self.moves_worth_keeping()) is not None:
            self.made.add((self.puzzle_in(self.tab.link.partition("?")[2]), moves))
        for puzzle, moves in self.made:
            assert any(name == puzzle and now[: len(moves)] == moves for name, now in kept)
        listed = [row.name for row in games(self.tab)]
        assert len(listed) == len(set(listed))
        assert {f"{self.tab.controller.view}:game:{name}" for name in listed} <= entries.keys()

    def another_puzzle_raises_the_shield(self):
        """The page raises its shield when `arrivals` grows, so a double tap makes no move."""
        puzzle = re.sub(
            "&(flip|goal|mud|pieces)=[^&]*", "", self.puzzle_in(self.tab.link.partition("?")[2])
        )
        now = (
            self.tab.controller,
            re.sub("&start=[^&]*", "", puzzle),
            self.tab.screen.frame.arrivals,
        )
        if self.on_show and now[0] is self.on_show[0] and now[1] != self.on_show[1]:
            assert now[2] > self.on_show[2]
        self.on_show = now


class MinesMachine(Machine):
    links = (
        "#/mines?size=5x4&mines=4&seed=1",
        "#/mines?size=5x4&mines=4&seed=1&start=0,0",
        "#/mines?size=5x4&mines=4&seed=2&noguess=1",
        "#/mines?size=5x4&mines=4&seed=3&first=safe",
        "#/mines?size=5x4&mines=4&seed=4&grid=hexagon&wrap=1",
        "#/mines?size=5x4&mines=4&seed=5&noguess=1&strict=1",
    )
    places = (
        ("hint", "stop", "review", "why"),
        ("flag_mode", "undo", "share", "retry", "challenge"),
    )
    always_at_hand = ("back", "resume", "retry", "save_replay", "save_link", "save_position")
    files = (to_mbf(deal(MinesSettings(5, 4, 4, 1), 0)), "4x2x2\n1HHH\nFHHH\n", "nonsense")

    def __init__(self):
        super().__init__()
        self.results, self.seeds = [], iter(range(100, 200))

    def do(self, action):
        if action != "puzzles":  # The map is another view.
            super().do(action)

    @rule(action=st.sampled_from(["open", "open", "flag", "chord"]), cell=st.integers(0, 7))
    def click(self, action, cell):
        self.tab.send(OnCell(action, cell, "click"))

    def go_on(self, dice):
        if self.tab.attempt.game.field:
            cells = moves.covered(self.tab, mined=dice.random() < 0.3)
            moves.click(self.tab, *cells[: dice.choice([1, 20])])
        else:
            moves.click(self.tab, self.tab.attempt.settings.start or 0)

    @rule()
    def new_game(self):
        self.tab.submit("start", seed=str(next(self.seeds)))

    @rule(data=st.data())
    def paste(self, data):
        self.tab.paste(data.draw(st.sampled_from([*self.files, *self.tab.handed_out])))

    @rule(made=st.integers(0, 5))
    def scrub(self, made):
        self.tab.send(Slide(made))

    def moves_in(self, game):
        return tuple(move.partition("@")[0] for move in game["moves"].split())

    def puzzle_in(self, address):
        return re.sub("&(start|try)=[^&]*", "", address)

    def moves_worth_keeping(self):
        game = self.tab.attempt.game
        if len(game.moves) > 3 or game.result != "playing" or game.settings.layout:
            return tuple(f"{action[0]}{cell}" for action, cell, _ in game.moves)
        return None

    def the_restored_game_is_the_live_one(self, restored):
        live = self.tab.attempt.as_saved()._replace(ms=0, mines=None)
        assert restored.link == self.tab.link
        if live.moves:
            assert restored.attempt.as_saved()._replace(ms=0, mines=None) == live
        assert restored.attempt.helped == live.helped
        assert restored.attempt.game.state == self.tab.attempt.game.state

    def a_friend_gets_the_same_puzzle(self, friend):
        if field := self.tab.attempt.game.field:
            moves.click(friend, *friend.screen.notes.marks)
            assert friend.attempt.game.field.mines == field.mines

    def no_spoiled_puzzle_set_a_record(self):
        seeds = [row[0] for rows in self.stored(":results:").values() for row in rows]
        assert len(seeds) == len(set(seeds))
        assert self.spoiled.isdisjoint(set(seeds) - set(self.results))
        self.results, screen = seeds, self.tab.screen
        is_told_more = {mark.kind for mark in screen.notes.marks.values()} - {"start"}
        is_told_more -= {"slip", "if_safe", "if_mine", "broken"}  # These are the player's own.
        if is_told_more or screen.board.result != "playing" or "Autoplay" in self.tab.status:
            self.spoiled.add(self.tab.attempt.settings.seed)

    def the_screen_tells_the_truth(self):
        screen, game = self.tab.screen, self.tab.attempt.game
        if screen.timeline is None:
            is_open = [look.isdigit() or look == "exploded" for look in screen.board.looks]
            assert is_open == [state == 3 for state in game.state]
            assert screen.frame.reply or ("You won" in self.tab.status) == (game.result == "won")
        is_live = (
            screen.frame.mode in ("playing", "thinking", "explaining") and game.result == "playing"
        )
        assert screen.frame.is_clock_running == (is_live and self.tab.attempt.has_begun)
        if screen.board.result == "playing":
            assert {"mine", "exploded", "wrong"}.isdisjoint(screen.board.looks)


class MazeMachine(Machine):
    links = (
        "#/maze?size=3x3&seed=1",
        "#/maze?size=3x3&seed=1&fog=1&strikes=1",
        "#/maze?size=4x3&seed=2&grid=hexagon&fog=1",
        "#/maze?size=3x3&seed=3&watch=1",
        "#/maze?size=1x1&seed=1",
        "#/maze?size=4x4&seed=2&weave=100",
        "#/maze?level=11",
        "#/maze?level=32",
        "#/maze?puzzle=31",
        "#/make?room=3x3",
    )
    places = (
        ("solve", "take_back"),
        ("hint", "clear", "again", "challenge"),
        ("new_maze", "restart", "share", "edit"),
        ("pause", "play"),
    )
    always_at_hand = ("back", "play_level", "step", "skip", "put_start", "put_goal", "put_stamp")
    points = st.tuples(st.floats(0, 3), st.floats(0, 3))

    def __init__(self):
        super().__init__()
        self.times, self.seeds, self.seen = {}, iter(range(100, 200)), set()

    @rule(heading=st.sampled_from(sorted(set(HEADINGS.values()))), how=st.integers(0, 2))
    def steer(self, heading, how):
        self.tab.send(Swipe(heading) if how == 2 else Key(heading, with_shift=bool(how)))

    @rule(origin=points, end=points)
    def drag(self, origin, end):
        for event in (Grab(origin, 0), Drag(origin, end), Tap(end), Drop()):
            self.tab.send(event)

    def do(self, action):
        stars = self.stored("stars")
        # These buttons are in a dialog that states their cost.
        if action in ("heat", "watch_making"):
            self.was_told = self.tab.screen.counts.is_record_at_stake
        # A player who has no time to beat is not asked about a hint.
        if action == "hint" and not self.stored("best-times"):
            self.was_told = self.tab.screen.counts.is_record_at_stake
        super().do(action)
        assert self.stored("stars") == stars

    def go_on(self, dice):
        if dice.random() < 0.3:
            self.set_rules(dice.sample(["fog", "strikes"], dice.randrange(3)))
        elif self.tab.screen.draggable == "player" and self.tab.attempt.maze.features:
            moves.steer(self.tab, dice.choice([1, 99]))
        elif self.tab.screen.draggable == "player":
            moves.fly(self.tab, dice.choice([1, None]))

    @rule(rules=st.sets(st.sampled_from(["fog", "strikes"])))
    def set_rules(self, rules):
        before = self.tab.attempt
        self.tab.submit("rules", **dict.fromkeys(rules, "1"))
        if before and before.walk.moves and not before.is_over:
            assert self.tab.attempt.walk.states == before.walk.states

    @rule(action=st.sampled_from(["watch", "solve_now", "race", "download"]))
    def use_a_dialog_that_names_its_price(self, action):
        self.was_told = self.tab.screen.counts.is_record_at_stake
        values = {"a-star": "1", "greedy": "1"} if action == "race" else {"solver": "tremaux"}
        self.tab.submit(
            action, **{"format": "svg", "solution": "1"} if action == "download" else values
        )

    @rule()
    def new_maze(self):
        self.tab.submit("make", width="3", seed=str(next(self.seeds)))

    @rule(content=st.sampled_from(["#####\n#S..#\n#.#G#\n#####", "nonsense"]))
    def paste(self, content):
        self.tab.paste(content)

    def moves_in(self, game):
        return game["walk"].replace("x", "")

    def puzzle_in(self, address):
        return re.sub("&(fog|strikes|try|solver|watch|step)=[^&]*", "", address)

    def moves_worth_keeping(self):
        """An edited or opened maze that was not walked is replaced by the next edit of it."""
        attempt, walk = self.tab.attempt, self.tab.attempt.walk
        is_own = attempt.puzzle.is_opened or attempt.puzzle.edits
        is_settled = walk.record or self.tab.screen.frame.mode not in ("editing", "checking")
        is_long = walk.moves > 3 or (walk.record and attempt.is_over)
        return walk.record.replace("x", "") if is_long or (is_own and is_settled) else None

    def the_restored_game_is_the_live_one(self, restored):
        live = self.tab.attempt
        assert restored.attempt.as_saved()[:2] == live.as_saved()[:2]
        if live.is_over:
            assert restored.attempt.as_saved() == live.as_saved()
        assert restored.attempt.walk.trail == live.walk.trail

    def a_friend_gets_the_same_puzzle(self, friend):
        ours, theirs = self.tab.attempt.maze, friend.attempt.maze
        assert (ours.passages, ours.start, ours.goals) == (
            theirs.passages,
            theirs.start,
            theirs.goals,
        )

    def no_spoiled_puzzle_set_a_record(self):
        link, scenes = self.tab.link, self.tab.screen.scenes
        puzzle = re.sub("&(fog|strikes|flip|start|goal|pieces)=[^&]*", "", link.partition("?")[2])
        times = self.stored("best-times").get("maze:best-times", {})
        if times != self.times:
            assert puzzle not in (self.seen if "fog=1" in link else self.spoiled)
            assert not re.search("data=|flip=|start=|goal=|pieces=", link)
        self.times = times
        if any(scene.route or scene.hint or VISITED in scene.colours for scene in scenes):
            self.spoiled.add(puzzle)
        if puzzle in self.spoiled or any(scene.in_sight is None for scene in scenes):
            self.seen.add(puzzle)

    def the_screen_tells_the_truth(self):
        screen, attempt = self.tab.screen, self.tab.attempt
        if attempt is None:
            assert (screen.figures, screen.counts.moves) == (None, "0 / ?")
            return
        walk = attempt.walk
        assert screen.counts.moves.startswith(
            f"{len(walk.record.replace('x', '')) - 2 * walk.record.count('u')} /"
        )
        assert all(scene.maze.passages == attempt.maze.passages for scene in screen.scenes)
        if "You won" in self.tab.status:
            assert walk.moves > 0
            assert screen.scenes[0].player in attempt.maze.goals
        is_live = screen.frame.mode == "playing" and walk.result == "playing"
        assert screen.frame.is_clock_running == (is_live and bool(walk.record))


TestMines, TestMaze = MinesMachine.TestCase, MazeMachine.TestCase
TestMines.settings = TestMaze.settings = RUNS
