"""A game against the solver: the moves still needed after each turn, and the costliest turns."""

from collections.abc import Generator
from typing import Final, NamedTuple

from freecell.coach import hindsight, openings
from freecell.coach.hindsight import Attempt
from freecell.coach.knowledge import USUAL_BUDGET, Knowledge
from freecell.position import Move
from freecell.solver.search import Verdict

_BUDGET: Final = 20_000
_COSTLIEST: Final = 3


class Point(NamedTuple):
    verdict: Verdict
    needed: int | None


class CostlyTurn(NamedTuple):
    at: int
    cost: int | None  # None for the turn that lost the game
    better: Move


class Review:
    """Fills itself in, from the last position back, as `work` is run."""

    def __init__(self, known: Knowledge, attempt: Attempt) -> None:
        self.par: int | None = None
        self.points: list[Point | None] = [None] * len(attempt.positions)
        self.turns: list[CostlyTurn] = []
        self._known = known
        self._attempt = attempt

    def work(self) -> Generator[bool, None, None]:
        """Yields whether there is something new to show."""
        known, (_, positions, turns) = self._known, self._attempt
        yield True
        self.par = yield from _quietly(openings.par(positions[0]))
        if not positions[-1].is_won:
            yield from _quietly(hindsight.last_winnable(known, self._attempt, USUAL_BUDGET))
        for at, position in reversed(list(enumerate(positions))):
            yield True
            if at < len(turns):
                known.learn_line(position, turns[at].moves)
            yield from (False for _ in known.shorten(position, _BUDGET))
            known.forget_search()
            self.points[at] = Point(known.verdict(position), known.length(position))
        self.points = [Point(known.verdict(each), known.length(each)) for each in positions]
        self.turns = self._costliest()
        if (needed := known.length(positions[0])) and self.par:
            self.points[0] = Point("winnable", min(needed, self.par))

    def _costliest(self) -> list[CostlyTurn]:
        known, attempt = self._known, self._attempt
        needed = [known.length(position) for position in attempt.positions]
        costs: list[tuple[int, int]] = []
        for at in range(len(attempt.turns)):
            before, after = needed[at : at + 2]
            if before is not None and after is not None:
                costs.append((at, attempt.count_at(at + 1) - attempt.count_at(at) + after - before))
        dearest = sorted((cost for cost in costs if cost[1] > 0), key=lambda c: -c[1])[:_COSTLIEST]
        losing = hindsight.losing_turn(known, attempt)
        return [
            CostlyTurn(at, cost, known.line(attempt.positions[at])[0])
            for at, cost in (*([] if losing is None else [(losing, None)]), *dearest)
        ]


def _quietly(work: Generator[int, None, int | None]) -> Generator[bool, None, int | None]:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            found: int | None = stop.value
            return found
        yield False
