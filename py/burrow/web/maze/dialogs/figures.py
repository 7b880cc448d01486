"""The figures of the maze on show, and the best times."""

from burrow.maze.figures import Figures
from burrow.maze.verdicts import route_text
from burrow.messages import text
from burrow.web import markup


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


def _share(count: int, cells: int) -> str:
    return text("figures.share", count=count, share=count / cells)
