"""Verdicts for many nearby positions. Each search stops at whatever an earlier one has settled."""

from collections.abc import Container, Generator
from typing import Final

from freecell.position import Move, Position
from freecell.solver.best_first import best_first
from freecell.solver.lines import Line
from freecell.solver.search import space_for
from freecell.solver.states import encode
from freecell.variants import Variant

_MOST_REMEMBERED: Final = 50_000  # lost states


class Prober:
    def __init__(self, variant: Variant, won: Container[bytes]) -> None:
        self._space = space_for(variant, any_win=True)
        self._won = won
        self._lost: set[bytes] = set()

    def probe(self, position: Position) -> Generator[None, None, list[Move] | None]:
        """Moves to a state in `won`; or None, as a proof of loss. Yields after each expansion."""
        space = self._space
        start = space.mover.autoplay(encode(position))
        if start in self._lost:
            return None
        if start in self._won:
            return Line(position, start, [], is_whole=False).moves
        # Many moves can be taken back, or lead into a known win a move later.
        for _, step in space.steps(start):
            if (after := space.mover.play(start, step)) in self._won:
                return Line(position, start, [(step, after)], is_whole=False).moves
        seen: set[bytes] = set()
        path = yield from best_first(space, start, self._won, self._lost, seen)
        if path is not None:
            return Line(position, start, path, is_whole=False).moves
        if len(self._lost) + len(seen) <= _MOST_REMEMBERED:
            self._lost |= seen
        return None
