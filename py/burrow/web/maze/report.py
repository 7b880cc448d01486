"""Figures and results in words."""

from burrow.maze.figures import Figures
from burrow.maze.steps import Solution
from burrow.maze.verdicts import route_text
from burrow.messages import text
from burrow.web import markup
from burrow.web.dom import device
from burrow.web.maze.making import Made


def figures_markup(figures: Figures | None, best_times: list[tuple[str, str]]) -> str:
    if figures is None:
        facts = markup.note("figures.pending")
    else:
        rows: list[tuple[str, object]] = [
            ("cells", text("figures.number", count=figures.cells)),
            ("dead_ends", _share(figures.dead_ends, figures.cells)),
            ("junctions", _share(figures.junctions, figures.cells)),
            ("route", route_text(figures.moves)),
        ]
        if figures.moves is not None:
            grade = text(f"grade.{figures.grade}")
            rows.append(
                ("difficulty", text("figures.graded", grade=grade, count=figures.false_turns))
            )
        facts = markup.facts((text(f"figures.{name}"), value) for name, value in rows)
        facts += markup.note("figures.meaning")
    note = markup.note("figures.records")
    return facts + markup.section("section.best_times", markup.facts(best_times), note)


def introduction(made: Made) -> str:
    """What to say before the first move."""
    keys = "keys" if made.maze.grid.name == "square" else "diagonals"
    parts = [text("maze.help_touch" if device() == "touch" else f"maze.help_{keys}")]
    if day := made.puzzle.day:
        parts.insert(0, text("maze.is_daily", day=day))
    if made.note:
        parts = [made.note] if made.puzzle.is_opened else [made.note, *parts]
    return " ".join(parts)


def race_caption(solver: str, solution: Solution | None, visited: int) -> str:
    parts = [text("figures.visited", count=visited)]
    if solution and solution.verdict == "island":
        parts.append(text("race.island"))
    elif solution:
        parts.append(route_text(len(solution.route) - 1 if solution.route else None))
    return f"{text(f'solver.{solver}')}\n{' · '.join(parts)}"


def _share(count: int, cells: int) -> str:
    return text("figures.share", count=count, share=count / cells)
