"""The part of a screen that every view has, as plain values."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from burrow.web.control.clock import Clock
from burrow.web.control.commands import Message
from burrow.web.control.controller import Controller
from burrow.web.control.mode import Asking


class Button(NamedTuple):
    is_enabled: bool = True
    is_shown: bool = True
    is_pressed: bool | None = None  # None unless it is a switch.
    label: str = ""  # The action whose name it shows, if not its own.


class Card(NamedTuple):
    """The result of a win. Its one button is `onward`."""

    heading: str
    detail: str
    stars: int = 0  # None are shown outside the journey.


class Frame(NamedTuple):
    """All that surrounds the board."""

    mode: str
    buttons: Mapping[str, Button]  # By action. Any other is always at hand.
    status: Message
    reply: Message | None  # To what the player just did. An open dialog repeats it.
    spoken: str  # Tells a screen reader what others see on the board.
    arrivals: int  # When this grows, another puzzle or lesson is under the player's finger.
    turn: int  # The same words are spoken again in a new turn.
    question: str  # A catalogue key, while the player is being asked.
    milliseconds: int
    is_clock_running: bool
    cue: str
    title: str = ""  # Of a daily puzzle or a level, in place of the menus for other puzzles.
    card: Card | None = None


def frame(
    controller: Controller[Any],
    mode: str,
    buttons: Mapping[str, Button],
    standing: Message,
    spoken: str = "",
    clock: Clock | None = None,
) -> Frame:
    words, tone = controller.notice or standing
    return Frame(
        mode,
        buttons,
        Message(f"{words} {controller.footnote}".strip(), tone),
        controller.notice,
        spoken,
        controller.arrivals,
        controller.turn,
        controller.mode.question if isinstance(controller.mode, Asking) else "",
        clock.milliseconds if clock else 0,
        bool(clock and clock.is_running),
        controller.cue,
    )


def slot(actions: tuple[str, ...], chosen: str, offered: Collection[str]) -> dict[str, Button]:
    """Buttons that share one place. Exactly one is shown, so that their neighbours never move."""
    return {action: Button(action in offered, action == chosen) for action in actions}
