"""The part of a screen that every view has, as plain values."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from burrow.web.control.clock import Clock
from burrow.web.control.commands import Message
from burrow.web.control.controller import Controller


class Button(NamedTuple):
    is_enabled: bool = True
    is_shown: bool = True
    is_pressed: bool | None = None  # None unless it is a switch.
    label: str = ""  # Another action, whose name the button shows in place of its own.


class Card(NamedTuple):
    """The result of a win. Its one button is `onward`."""

    heading: str
    detail: str
    stars: int = 0  # Only a level or a puzzle has any.


class Frame(NamedTuple):
    """All that surrounds the board."""

    mode: str
    buttons: Mapping[str, Button]  # By action. A button that is not named is always enabled.
    status: Message
    reply: Message | None  # The reply to the player's last action. An open dialog repeats it.
    spoken: str  # Tells a screen reader what others see on the board.
    arrivals: int  # When this grows, a new puzzle or lesson has come on show.
    turn: int  # Counts the player's actions, so that the same words can be spoken again.
    question: str  # A catalogue key, while the player is being asked.
    milliseconds: int
    is_clock_running: bool
    cue: str  # Names what has just happened, for its sound.
    title: str = ""  # A daily puzzle or a level shows its title in place of the menus.
    card: Card | None = None


def frame(
    controller: Controller[Any],
    mode: str,
    buttons: Mapping[str, Button],
    status: Message,
    spoken: str = "",
    clock: Clock | None = None,
) -> Frame:
    words, tone = controller.notice or status
    return Frame(
        mode,
        buttons,
        Message(f"{words} {controller.footnote}".strip(), tone),
        controller.notice,
        spoken,
        controller.arrivals,
        controller.turn,
        controller.mode.question,
        clock.milliseconds if clock else 0,
        bool(clock and clock.is_running),
        controller.cue,
    )


def slot(actions: tuple[str, ...], chosen: str, offered: Collection[str]) -> dict[str, Button]:
    """Buttons that share one place. Exactly one is shown, so that their neighbours never move."""
    return {action: Button(action in offered, action == chosen) for action in actions}
