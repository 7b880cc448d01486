"""The Options dialog. Its form for a new maze offers only what goes together."""

import contextlib
from typing import cast

from burrow.maze.generators import GENERATORS
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.settings import MASKS, largest_side, size_for_mask, size_for_word
from burrow.messages import InputError, text
from burrow.web import markup
from burrow.web.browser.dom import fill_form, find, find_field, form_values, listen
from burrow.web.browser.elements import Details, Field, FieldEvent
from burrow.web.control.events import Submit
from burrow.web.control.host import Host
from burrow.web.maze.make.sizes import size_to_fill
from burrow.web.shell.panel import Panel, Send

_SIZE = ("width", "height")


class OptionsDialog:
    def __init__(self, panel: Panel, host: Host, send: Send) -> None:
        self._panel, self._host = panel, host
        self._form, rules = panel.find("#maze-settings"), panel.find("#rules")
        self._is_size_typed = False  # No suggestion replaces a size that the player has typed.
        listen(self._form, "input", self._on_input)
        listen(rules, "change", lambda _: send(Submit("rules", form_values(rules))))

    def show(self, puzzle: Puzzle, *, for_custom: bool = False) -> None:
        panel, self._is_size_typed = self._panel, False
        cast(Details, self._form.parentElement).open = for_custom
        panel.find("#rules").hidden = puzzle.is_fixed or bool(puzzle.race)
        self._offer("algorithm", "generator", list(GENERATORS))
        self._offer("shape", "shape", list(MASKS))
        values = {name: str(value) for name, value in vars(puzzle.settings).items()}
        fill_form(self._form, values | {"seed": ""})
        self._narrow()
        has_seed = not (puzzle.is_opened or puzzle.is_preset or puzzle.is_own_level)
        seed = text("maze.seed_on_show", seed=puzzle.settings.seed) if has_seed else ""
        panel.find("#seed-on-show").textContent = seed
        rules = {"strikes": str(int(puzzle.strikes)), "fog": str(int(puzzle.fog))}
        fill_form(panel.find("#rules"), rules)
        panel.fill_preferences(self._host.preferences)
        panel.show_dialog("options")

    def values_for_picture(self) -> dict[str, str]:
        """Unless a size was typed, the picture decides it."""
        values = form_values(self._form)
        return {k: v for k, v in values.items() if self._is_size_typed or k not in _SIZE}

    def _on_input(self, event: FieldEvent) -> None:
        self._narrow()
        self._is_size_typed |= event.target.name in _SIZE
        if event.target.name in ("grid", "shape", "word") and not self._is_size_typed:
            self._suggest_size(form_values(self._form))
        if (event.target.name, event.target.value) == ("shape", "word"):
            self._field("ends").value = "left-right"

    def _narrow(self) -> None:
        """Limit the menus and fields to those that suit the chosen grid, shape and generator."""
        grid = self._field("grid").value
        shapes = [name for name in MASKS if (grid, name) != ("circle", "word")]
        shape = self._offer("shape", "shape", shapes)
        fitting = [name for name, entry in GENERATORS.items() if entry.suits(grid, shape != "full")]
        algorithm = self._offer("algorithm", "generator", fitting)
        find(self._form, ".note").textContent = text(f"generator.{algorithm}.about")
        self._enable("word", shape == "word")
        find(self._form, "#f-picture").parentElement.hidden = shape != "picture"
        self._enable("height", grid != "circle")
        self._enable("density", GENERATORS[algorithm].takes_density)
        self._enable("weave", grid == "square" and GENERATORS[algorithm].takes_bridges)

    def _suggest_size(self, values: dict[str, str]) -> None:
        width, height = size_to_fill(self._host.room(), values["grid"], values["shape"])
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
        chosen = menu.value if menu.value in values else values[0]
        if [option.getAttribute("value") for option in menu.children] != values:
            menu.innerHTML = markup.options(prefix, values)
            menu.value = chosen
        return chosen

    def _enable(self, name: str, enabled: bool) -> None:
        field = self._field(name)
        field.disabled = field.parentElement.hidden = not enabled

    def _field(self, name: str) -> Field:
        return find_field(self._form, f'[name="{name}"]')
