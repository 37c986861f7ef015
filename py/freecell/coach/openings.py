"""What can be said of a deal itself: its par, and how it fares with other numbers of cells."""

from collections.abc import Generator
from functools import lru_cache

from freecell.coach.knowledge import USUAL_BUDGET, Knowledge
from freecell.position import Position
from freecell.variants import Variant


@lru_cache(maxsize=4)
def _apart(_start: Position) -> Knowledge:
    """Par is searched apart: the player's own line must not better it, and a review that knew
    it would blame the first turn for the difference between two efforts."""
    return Knowledge()


def par(start: Position) -> Generator[int, None, int | None]:
    """What the solver's best line counts."""
    apart = _apart(start)
    yield from apart.shorten(start, USUAL_BUDGET, "best")
    apart.forget_search()
    return apart.length(start)


def wins_with(start: Position, more_cells: int) -> Generator[int, None, int | None]:
    """The number of cells after adding `more_cells`, if the solver can win `start` with them."""
    variant = start.variant
    cells = variant.cells + more_cells
    if cells not in variant.cell_choices or any(start.cells[cells:]):
        return None
    changed = start._replace(
        variant=Variant.named(variant.name, cells, variant.limit),
        cells=(*start.cells, None)[:cells],
    )
    known = Knowledge()
    yield from known.decide(changed, USUAL_BUDGET)
    return cells if known.verdict(changed) == "winnable" else None
