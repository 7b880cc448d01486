"""Play a game automatically. The reasoning sees only the numbers that its own moves open."""

from burrow.mines.bits import cells_in
from burrow.mines.game import Game, Move
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.guessing import choose_guess
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.mines.settings import MinesSettings
from burrow.work import Work, finish

# Where the first click is sure to open an area, it wins most often this far from a corner.
_OPENING_OFFSET = 3


def first_click(settings: MinesSettings) -> int:
    if settings.start is not None:
        return settings.start
    if settings.first == "safe":
        return 0  # A corner has the fewest neighbours, so it is the likeliest to open an area.
    x, y = (min(_OPENING_OFFSET, (side - 1) // 2) for side in (settings.width, settings.height))
    return y * settings.width + x


def next_cells(known: Knowledge) -> Work[list[int]]:
    """Give the cells to open next: all that are found to be safe, or else one guess."""
    known.use_simple_rules()
    if not known.safe:
        try:
            odds = yield from find_odds(known)
        except TooHardError:
            return [_rough_guess(known)]
        if not known.safe:
            return [(yield from choose_guess(known, odds))]
    return cells_in(known.safe)


def wins(settings: MinesSettings) -> bool:
    """Tell whether autoplay wins the game with these settings."""
    return play_to_end(settings).result == "won"


def play_to_end(settings: MinesSettings) -> Game:
    game = Game(settings)
    known = Knowledge(game.position())
    cells = [first_click(settings)]
    while True:
        for cell in cells:
            for opened in game.play(Move("open", cell)):
                known.see(opened, game.number(opened))
        if game.result != "playing":
            return game
        cells = finish(next_cells(known))


def _rough_guess(known: Knowledge) -> int:
    """Guess without odds: take a cell of the clue that has the lowest density of mines."""
    clue = min(known.clues(), key=lambda clue: clue.need / clue.cells.bit_count())
    return cells_in(clue.cells)[0]
