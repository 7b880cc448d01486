"""What the status line and a screen reader say about a game in progress."""

from burrow.messages import text
from burrow.mines.game import Move
from burrow.web.control import racing
from burrow.web.control.fair_play import is_unhelped
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.puzzles.progress import introduction
from burrow.web.mines.touch import controls_of


def status_text(mode: MinesMode, other_risk: str) -> str:
    """Return the one thing that is most worth saying about the game as it stands."""
    attempt, settings = mode.attempt, mode.attempt.settings
    if attempt.flag_mode:
        return text("mines.flag_mode")
    if settings.puzzle:
        return introduction(attempt, settings.puzzle, controls_of(mode.host))
    if attempt.is_undealt:
        return _before_first_click(mode)
    if other_risk:
        return f"{text('mines.odds')} {text('mines.odds_rest', risk=other_risk)}"
    facts = {
        "odds": attempt.shows_odds,
        "position": bool(settings.opened),
        "opened": attempt.is_opened,
        "helped": not is_unhelped(attempt),
        "strict": settings.strict,
        f"logic_{settings.logic}": bool(settings.logic),
        "fair": settings.no_guess,
        "wrap": settings.wrap,
    }
    return next((text(f"mines.{key}") for key, holds in facts.items() if holds), "")


def slip_text(move: Move, attempt: Attempt) -> str:
    """Say why a move was refused. The words are the same whether or not the move was right."""
    return text("strict.open" if move.action == "open" else "strict.flag", count=attempt.slips)


def _before_first_click(mode: MinesMode) -> str:
    has_start = mode.attempt.settings.start is not None
    words = text("mines.start_here" if has_start else f"mines.help_{controls_of(mode.host)}")
    if rival := mode.attempt.rival:
        return f"{racing.introduction(mode.host, rival)} {words}"
    words = f"{words} {text('mines.wrap')}" if mode.attempt.settings.wrap else words
    words = f"{mode.daily.introduction} {words}" if mode.daily else words
    return words if is_unhelped(mode.attempt) else f"{words} {text('mines.seen')}"


def last_move_text(attempt: Attempt) -> str:
    """Describe the last move for a screen reader."""
    if not attempt.changed:
        return ""
    is_flag = attempt.game.moves[-1].action in ("flag", "mark")
    key = "spoken.flagged" if is_flag else "spoken.opened"
    return text(key, count=len(attempt.changed), mines=attempt.game.mines_left)
