"""The rules of fair play: what counts as help, and which attempts may set a record.

Help belongs to the puzzle, and not to one attempt at it. Otherwise a player could look at the
answer, press Restart and set a best time. So the store remembers how much of each puzzle has been
seen (`saved/seen.py`), and an attempt is marked as helped if that is more than its own moves could
have shown. Controllers report what happens to `FairPlay`, and never mark an attempt themselves.
"""

from typing import Literal, Protocol

from burrow.web.saved.seen import BEGUN, NOTHING, REVEALED, SHOWN, SeenPuzzles
from burrow.web.saved.store import Store

# The record that an attempt plays for: a best time, a level's third star, or none.
Stake = Literal["time", "star", ""]


class Judged(Protocol):
    """What the rules need to know about an attempt."""

    helped: bool

    @property
    def puzzle_name(self) -> str:
        """The same for all addresses at which a player would learn about the same puzzle."""

    @property
    def has_begun(self) -> bool: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def stake(self) -> Stake: ...

    @property
    def is_opened(self) -> bool:
        """Whether the puzzle came from a file, or from a link that spells out its board."""

    @property
    def is_in_full_view(self) -> bool:
        """Whether the player can see the whole board now."""

    @property
    def must_be_unseen(self) -> bool:
        """Whether an earlier look at the board is help, as with a field or a maze in fog."""


def is_unhelped(attempt: Judged) -> bool:
    """Whether the attempt's result counts towards the records."""
    return bool(attempt.stake) and not attempt.helped


def may_set_record(attempt: Judged) -> bool:
    """Whether help would still cost the player something."""
    return is_unhelped(attempt) and not attempt.is_over


def is_helped_under_new_rules(
    attempt: Judged, *, had_strikes: bool, has_strikes: bool, is_daily: bool
) -> bool:
    """Whether a maze's walk counts as helped after Three strikes or Fog is switched.

    Bumps are free while Three strikes is off, so a walk that began without that rule sets no best
    time with it. Any other help is in the store, where `FairPlay.begin` finds it again.
    """
    if has_strikes and not had_strikes:
        return attempt.has_begun and not is_daily
    return has_strikes and attempt.helped


class FairPlay:
    def __init__(self, store: Store, game: str) -> None:
        self._seen = SeenPuzzles(store, game)

    def begin(self, attempt: Judged) -> None:
        """Judge an attempt that is new, or that was just loaded from the store."""
        name = attempt.puzzle_name
        if attempt.is_opened and attempt.must_be_unseen:
            attempt.helped = True  # The player may have read the board in its file.
        if attempt.stake == "time" and attempt.helped and self._seen.of(name) == NOTHING:
            self._seen.note(name, REVEALED)  # A backup can hold a helped game without this mark.
        self.check(attempt)
        self.note_view(attempt)

    def check(self, attempt: Judged) -> None:
        """Mark the attempt as helped if too much of its puzzle has been seen, in any tab."""
        if attempt.stake == "time" and may_set_record(attempt):
            own_part = BEGUN if attempt.has_begun else NOTHING
            allowed = own_part if attempt.must_be_unseen else SHOWN
            attempt.helped = self._seen.of(attempt.puzzle_name) > allowed

    def note_view(self, attempt: Judged) -> None:
        """Remember how much of the board the attempt shows. Fog lifts when a walk ends."""
        if attempt.is_in_full_view:
            self.note_shown(attempt.puzzle_name)
        elif attempt.has_begun:
            self._seen.note(attempt.puzzle_name, BEGUN)

    def note_shown(self, puzzle_name: str) -> None:
        """The whole board is on show, though not its solution."""
        self._seen.note(puzzle_name, SHOWN)

    def note_first_move(self, attempt: Judged) -> None:
        """A helped attempt also shows its board to any unhelped one that is still under way."""
        self._seen.note(attempt.puzzle_name, SHOWN if attempt.helped else BEGUN)

    def note_help(self, attempt: Judged) -> None:
        """No attempt at this puzzle sets a best time from now on."""
        self._seen.note(attempt.puzzle_name, REVEALED)
        self.check(attempt)

    def note_hint(self, attempt: Judged) -> None:
        """A hint also costs a level's third star, but only in this attempt."""
        attempt.helped |= may_set_record(attempt)

    def note_replay(self, attempt: Judged) -> None:
        """The attempt's moves came from a file, so they may not be the player's."""
        attempt.helped = True
