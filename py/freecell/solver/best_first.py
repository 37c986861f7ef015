"""Best-first search over every reachable state. Finds a win quickly, or proves there is none.

Left to its scores, such a search can spend itself shuffling the same few cards in a dead end.
So it pays a growing toll for repeating a step, and for staying where the same cards lie buried.
Tolls only reorder the search; nothing is ever dropped.
"""

from array import array
from collections.abc import Container, Generator
from heapq import heappop, heappush
from math import sqrt
from typing import Final

from freecell.solver.beam import Path
from freecell.solver.space import Space

_STEP_BITS: Final = 14
_STEP_MASK: Final = (1 << _STEP_BITS) - 1
_TRIM_EVERY: Final = 2048
_GRAIN: Final = 4  # scores that differ only in these low bits share a queue
_STEP_TOLL: Final = 120
_RUT_TOLL: Final = 100


def best_first(
    space: Space, start: bytes, won: Container[bytes], lost: set[bytes], seen: set[bytes]
) -> Generator[None, None, Path | None]:
    """A way into `won`, or None once every state not in `lost` has been tried and put in `seen`.
    Yields after each expansion.

    Only expanded states are kept. One that waits is eight bytes: its parent's number and a step.
    """
    states = [start]
    seen.add(start)
    came_by = array("Q", [0])
    queues: dict[int, array[int]] = {}
    scores: list[int] = []  # a heap of the keys of `queues`
    step_uses, step_tolls = [0] * (1 << _STEP_BITS), [0] * (1 << _STEP_BITS)
    rut_visits: dict[int, int] = {}
    state, entry = start, 0
    while state not in won:
        rut = space.evaluation.rut(state)
        visits = rut_visits[rut] = rut_visits.get(rut, 0) + 1
        toll = int(_RUT_TOLL * sqrt(visits))
        parent = (len(states) - 1) << _STEP_BITS
        for score, step in space.steps(state):
            score = (score + toll + step_tolls[step]) >> _GRAIN
            queue = queues.get(score)
            if queue is None:
                queue = queues[score] = array("Q")
                heappush(scores, score)
            queue.append(parent + step)
        if len(states) % _TRIM_EVERY == 0:
            space.evaluation.trim()
        yield None

        while state in seen or state in lost:
            if not scores:
                return None
            queue = queues[scores[0]]
            entry = queue.pop()
            if not queue:
                del queues[heappop(scores)]
            state = space.mover.play(states[entry >> _STEP_BITS], entry & _STEP_MASK)
        seen.add(state)
        states.append(state)
        came_by.append(entry)
        step = entry & _STEP_MASK
        step_uses[step] += 1
        step_tolls[step] = int(_STEP_TOLL * sqrt(step_uses[step]))

    path: Path = []
    at = len(states) - 1
    while at:
        path.append((came_by[at] & _STEP_MASK, states[at]))
        at = came_by[at] >> _STEP_BITS
    return path[::-1]
