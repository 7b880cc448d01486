"""The figures of the maze on show, and the best times."""

from burrow.maze.figures import Figures
from burrow.maze.making.grades import GRADE_STARTS, grade_of
from burrow.maze.verdicts import route_text
from burrow.messages import text
from burrow.web import markup
from burrow.web.maze.attempt import Rating


def figures_markup(
    figures: Figures | None, rating: Rating | None, best_times: list[tuple[str, str]]
) -> str:
    if figures is None:
        facts = markup.note("figures.pending")
    else:
        rows: list[tuple[str, object]] = [
            ("cells", text("figures.number", count=figures.cells)),
            ("dead_ends", _share(figures.dead_ends, figures.cells)),
            ("junctions", _share(figures.junctions, figures.cells)),
            ("route", route_text(figures.moves)),
        ]
        if rating is None:
            rows.append(("difficulty", text("figures.pending")))
        elif rating.difficulty is not None:
            grade = text(f"grade.{grade_of(rating.difficulty)}")
            rows.append(
                ("difficulty", text("figures.graded", grade=grade, count=rating.difficulty))
            )
        facts = markup.facts((text(f"figures.{name}"), value) for name, value in rows)
        medium, hard, fiendish = GRADE_STARTS
        facts += markup.note("figures.meaning", medium=medium, hard=hard, fiendish=fiendish)
    note = markup.note("figures.records")
    return facts + markup.section("section.best_times", markup.facts(best_times), note)


def _share(count: int, cells: int) -> str:
    return text("figures.share", count=count, share=count / cells)
