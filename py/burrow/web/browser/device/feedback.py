"""Quiet sounds and vibration. Both obey the switch in the header."""

from functools import cache
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

_LOUDNESS = 0.05
# These are the seconds from one note to the next, and the seconds that a note takes to fade.
_BEAT, _RING = 0.075, 0.22

# Each cue has notes, in semitones above middle C, and a vibration pattern: milliseconds of buzzing
# and of rest, by turns.
_CUES: dict[str, tuple[tuple[int, ...], list[int]]] = {
    "hold": ((), [15]),
    "bump": ((-12,), [10]),
    "treat": ((16, 21), [12]),
    "key": ((12, 19, 24), [12]),
    "door": ((0, 7), [20]),
    "slide": ((19, 17), []),
    "tunnel": ((0, -5, 7), [20]),
    "push": ((-10, -8), [15]),
    "fill": ((-8, -15), [30]),
    "switch": ((9, 4), [12]),
    "crumble": ((-3, -9, -14), []),
    "caught": ((9, 5, 9, 5), [30]),
    # Each world greets the first move with a call of its own, such as a bird's or a drop's.
    "meadow": ((31, 36, 31, 36), []),
    "castle": ((7, 7, 12), []),
    "river": ((14, 21, 17, 24), []),
    "glacier": ((36, 31, 28), []),
    "dunes": ((4, 5, 8), []),
    "cavern": ((26, 14), []),
    "ending": ((12, 12, 12, 19, 16, 19, 24, 24, 28, 31, 36), []),
    "trapped": ((2, -1), [30]),
    "won": ((12, 16, 19, 24, 28), [25, 60, 25]),
    "lost": ((-1, -5, -8), [70]),
}


def play(cue: str) -> None:
    navigator, (notes, buzzes) = window.navigator, _CUES[cue]
    # Browsers warn about sound or vibration that comes before the player's first tap.
    is_allowed = hasattr(navigator, "userActivation") and navigator.userActivation.hasBeenActive
    if not (is_allowed and document.querySelector('#sound[aria-pressed="true"]')):
        return
    if buzzes and hasattr(navigator, "vibrate"):
        navigator.vibrate(to_js(buzzes))
    # iOS leaves the sound `interrupted` after a switch of tabs, until it is resumed.
    if notes and _audio().state != "running":
        _audio().resume()
    for beat, note in enumerate(notes):
        _ring(_audio(), 261.63 * 2 ** (note / 12), beat * _BEAT)


def _ring(audio: Any, hertz: float, delay: float) -> None:
    tone, volume, start = audio.createOscillator(), audio.createGain(), audio.currentTime + delay
    tone.type, tone.frequency.value = "triangle", hertz
    volume.gain.setValueAtTime(_LOUDNESS, start)
    volume.gain.exponentialRampToValueAtTime(_LOUDNESS / 100, start + _RING)
    tone.connect(volume).connect(audio.destination)
    tone.start(start)
    tone.stop(start + _RING)


@cache
def _audio() -> Any:
    return window.AudioContext.new()
