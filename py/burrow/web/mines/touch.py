"""The preference "Tap flags, hold opens". A game also has a Flag button, and weighs both itself."""

from dataclasses import replace

from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.mines.commands import OnCell


def controls_of(host: Host) -> str:
    """Return `mouse`, `touch`, or `swapped` if a tap flags and a long press opens."""
    is_swapped = host.device == "touch" and host.preferences.is_on("swap_touch")
    return "swapped" if is_swapped else host.device


def as_meant(event: Event, host: Host) -> Event:
    is_swapped = host.preferences.is_on("swap_touch")
    if isinstance(event, OnCell) and event.input_kind == "touch" and is_swapped:
        return replace(event, action="flag" if event.action == "open" else "open")
    return event
