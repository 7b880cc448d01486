"""What the status line and a screen reader say about a game in progress."""

from burrow.messages import text
from burrow.web.control.fair_play import is_unhelped
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.mode import MinesMode


def status_text(mode: MinesMode, other_risk: str) -> str:
    """Return the one thing that is most worth saying about the game as it stands."""
    attempt, settings = mode.attempt, mode.attempt.settings
    if attempt.flag_mode:
        return text("mines.flag_mode")
    if attempt.is_undealt:
        return _before_first_click(mode)
    if other_risk:
        return f"{text('mines.odds')} {text('mines.odds_rest', risk=other_risk)}"
    facts = {
        "odds": attempt.shows_odds,
        "position": bool(settings.opened),
        "opened": attempt.is_opened,
        "helped": not is_unhelped(attempt),
        f"logic_{settings.logic}": bool(settings.logic),
        "fair": settings.no_guess,
    }
    return next((text(f"mines.{key}") for key, holds in facts.items() if holds), "")


def _before_first_click(mode: MinesMode) -> str:
    controls: str = mode.host.device
    if controls == "touch" and mode.host.preferences.is_on("swap_touch"):
        controls = "swapped"
    has_start = mode.attempt.settings.start is not None
    words = text("mines.start_here" if has_start else f"mines.help_{controls}")
    words = f"{mode.daily.introduction} {words}" if mode.daily else words
    return words if is_unhelped(mode.attempt) else f"{words} {text('mines.seen')}"


def last_move_text(attempt: Attempt) -> str:
    """Describe the last move for a screen reader."""
    if not attempt.changed:
        return ""
    is_flag = attempt.game.moves[-1].action in ("flag", "mark")
    key = "spoken.flagged" if is_flag else "spoken.opened"
    return text(key, count=len(attempt.changed), mines=attempt.game.mines_left)
