"""Find the clicks that a game could have done without."""

from typing import Literal

from burrow.mines.game import FLAGGED, Game, Move

# wasted        The click changed nothing, or it took back a flag.
# unused_flag   No chord used this flag.
# missed_chord  A chord would have opened this cell along with others, which took a click each.
Waste = Literal["wasted", "unused_flag", "missed_chord"]
WASTES: tuple[Waste, ...] = ("wasted", "unused_flag", "missed_chord")


def waste_in(game: Game) -> dict[int, Waste]:
    """Give the kind of waste of each move that has any, by the move's index."""
    replay, found = game.after(0), dict[int, Waste]()
    flagged_at: dict[int, int] = {}  # For each cell, the move that last flagged it.
    used: set[int] = set()  # The moves that proved to be of use after all.
    # The cells that got a click of their own, less those for which a chord is already blamed.
    clicked = {move.cell for move in game.moves if move.action == "open"}
    for index, move in enumerate(game.moves):
        clicks, targets, is_flag = replay.clicks, replay.targets(move), replay.would_flag(move)
        if move.action == "open" and targets and move.cell in clicked:
            if len(together := _best_chord(replay, move.cell, clicked)) > 1:
                found[index] = "missed_chord"
                clicked -= together
        elif move.action == "chord" and targets:
            used.update(
                flagged_at[cell]
                for cell in replay.neighbours[move.cell]
                if replay.state[cell] == FLAGGED
            )
        replay.play(move)
        if is_flag:
            found[index], flagged_at[move.cell] = "unused_flag", index
        elif targets and replay.clicks == clicks:  # The move before began it (see `Game.clicks`).
            used.add(index - 1)
        elif not targets and replay.clicks > clicks:
            found[index] = "wasted"
    if game.result != "won":  # The flags that still stood might yet have been used.
        used.update(flagged_at[c] for c, state in enumerate(replay.state) if state == FLAGGED)
    return {index: kind for index, kind in found.items() if index not in used}


def _best_chord(game: Game, cell: int, clicked: set[int]) -> set[int]:
    """Give the most of the `clicked` cells that one safe chord would open along with this one."""
    mines = game.field.mines if game.field else frozenset()
    chords = (game.targets(Move("chord", near)) for near in game.neighbours[cell])
    return max(
        (clicked.intersection(c) for c in chords if mines.isdisjoint(c)), key=len, default=set()
    )
