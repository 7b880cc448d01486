"""The form for a new maze. It offers only what goes together."""

import contextlib
import math
from collections.abc import Callable

from burrow.maze.generators import GENERATORS
from burrow.maze.grids.grid import Point
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.settings import MASKS, largest_side, size_for_mask, size_for_word
from burrow.messages import InputError, text
from burrow.web import markup
from burrow.web.dom import Element, Event, fill_form, form_values, listen

# The room that a cell takes across and down, in units of a square cell.
_FOOTPRINTS = {"square": (1, 1), "hexagon": (1, 0.87), "triangle": (0.8, 1.39)}


def size_to_fill(room: Point, grid: str, shape: str) -> tuple[int, int]:
    """A size that fills the room with cells large enough to play."""
    pitch = max(math.sqrt(room[0] * room[1]) / 20, 26) * (1 if shape == "full" else 0.62)
    across, down = (min(side / pitch, 40) for side in room)
    if grid == "circle" or shape != "full":
        across = down = min(across, down)
    wide, tall = _FOOTPRINTS.get(grid, (0.8, 0.8))
    return max(int(across / wide), 5), max(int(down / tall), 5)


class OptionsForm:
    def __init__(self, form: Element, room: Callable[[], Point]) -> None:
        self._form, self._room = form, room
        listen(form, "input", self._on_input)

    def show(self, puzzle: Puzzle) -> None:
        values = {name: str(value) for name, value in vars(puzzle.maze).items()}
        values |= {"strikes": str(int(puzzle.strikes)), "fog": str(int(puzzle.fog))}
        self._offer("algorithm", "generator", list(GENERATORS))
        self._offer("shape", "shape", list(MASKS))
        fill_form(self._form, values)
        self._narrow()

    def use_mask(self, mask: str) -> None:
        fill_form(self._form, {"mask": mask})
        self._suggest_size(form_values(self._form))
        self._form.requestSubmit()

    def _on_input(self, event: Event) -> None:
        self._narrow()
        if event.target.name in ("grid", "shape", "word"):
            self._suggest_size(form_values(self._form))
        if (event.target.name, event.target.value) == ("shape", "word"):
            self._field("ends").value = "left-right"

    def _narrow(self) -> None:
        grid = self._field("grid").value
        shapes = [name for name in MASKS if (grid, name) != ("circle", "word")]
        shape = self._offer("shape", "shape", shapes)
        fitting = [name for name, entry in GENERATORS.items() if entry.suits(grid, shape != "full")]
        algorithm = self._offer("algorithm", "generator", fitting)
        self._form.querySelector(".note").textContent = text(f"generator.{algorithm}.about")
        self._enable("word", shape == "word")
        self._form.querySelector("#f-picture").parentElement.hidden = shape != "picture"
        self._enable("height", grid != "circle")
        self._enable("density", GENERATORS[algorithm].takes_density)

    def _suggest_size(self, values: dict[str, str]) -> None:
        width, height = size_to_fill(self._room(), values["grid"], values["shape"])
        if values["shape"] == "picture" and values["mask"]:
            width, height = size_for_mask(values["mask"])
        if "word" in values:
            with contextlib.suppress(InputError):  # Submitting it will say what is wrong.
                columns, rows = size_for_word(values["word"], 1)
                stroke = min(max(largest_side("hexagon") // columns, 2), 4)
                width, height = columns * stroke, rows * stroke
        fill_form(self._form, {"width": str(width), "height": str(height)})

    def _offer(self, name: str, prefix: str, values: list[str]) -> str:
        """Limit a menu to these values, and return the one that is then chosen."""
        menu = self._field(name)
        chosen: str = menu.value if menu.value in values else values[0]
        if [option.value for option in menu.options] != values:
            menu.innerHTML = markup.options(prefix, values)
            menu.value = chosen
        return chosen

    def _enable(self, name: str, enabled: bool) -> None:
        field = self._field(name)
        field.disabled = field.parentElement.hidden = not enabled

    def _field(self, name: str) -> Element:
        return self._form.elements.namedItem(name)
