"""Beam search: move by move, keep only the most promising states. Finds short wins."""

from collections.abc import Generator
from operator import itemgetter

from freecell.solver.space import Space
from freecell.solver.states import WON

# The steps of a line, each with the state that it reaches.
Path = list[tuple[int, bytes]]


def next_level(
    space: Space, level: list[bytes], width: int, came_by: dict[bytes, tuple[int, bytes]]
) -> Generator[None, None, list[bytes]]:
    """The best `width` new states a move on from `level`. Yields after each expansion."""
    candidates: list[tuple[int, int, bytes]] = []
    for state in level:
        for score, step in space.steps(state):
            candidates.append((score, step, state))
        yield None
    candidates.sort(key=itemgetter(0))
    kept: list[bytes] = []
    for _, step, state in candidates:
        after = space.mover.play(state, step)
        if after not in came_by:
            came_by[after] = (step, state)
            kept.append(after)
            if len(kept) == width or after == WON:
                break
    space.evaluation.trim()
    return kept


def beam(
    space: Space, start: bytes, width: int, longest: int
) -> Generator[None, None, Path | None]:
    """A win of at most `longest` steps, or None, which proves nothing."""
    came_by = {start: (0, start)}
    level = [start]
    for _ in range(longest):
        level = yield from next_level(space, level, width, came_by)
        if WON in came_by or not level:
            break
    if WON not in came_by:
        return None
    path: Path = []
    state = WON
    while state != start:
        step, before = came_by[state]
        path.append((step, state))
        state = before
    return path[::-1]
