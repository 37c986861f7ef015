"""Depth-first search with no scores. It wanders on the way to a win, but proves a loss soonest."""

from freecell.solver.beam import Path
from freecell.solver.states import (
    FIRST_KING,
    HOME_SIZE,
    STEP_SHIFT,
    TO_CELL,
    TO_EMPTY,
    TO_HOME,
    WON,
    Mover,
    parents_by_card,
)
from freecell.variants import Variant


class Exhaustive:
    """Takes the same steps as `Space`, which a test holds equal."""

    def __init__(self, variant: Variant, *, eager: bool) -> None:
        self.mover = Mover(variant.builds_in_suit, eager)
        self.positions = 0
        self.is_lost = False
        self._parents = parents_by_card(variant)
        self._lowest_filler = FIRST_KING if variant.kings_only else 0
        self._limits = [
            [variant.run_limit(free, empty) for free in range(variant.cells + 1)]
            for empty in range(variant.columns + 1)
        ]
        self._cells: int = variant.cells
        self._columns: int = variant.columns

    def search(self, start: bytes, positions: int) -> Path | None:
        """A win; or None, with `is_lost` set if every state was tried within `positions`."""
        seen = {start}
        path: Path = [(0, start)]
        untried = [self.steps(start)]
        while path and path[-1][1] != WON and len(seen) <= positions:
            state, steps = path[-1][1], untried[-1]
            while steps:
                step = steps.pop()
                after = self.mover.play(state, step)
                if after not in seen:
                    seen.add(after)
                    path.append((step, after))
                    untried.append(self.steps(after))
                    break
            else:
                path.pop()
                untried.pop()
        self.positions, self.is_lost = len(seen), not path
        return path[1:] if WON in seen else None

    def steps(self, state: bytes) -> list[int]:
        """Those that use up room come first, and so are tried last."""
        columns = state.split()
        head = columns.pop(0)
        wanted = self.mover.homeward(head[:HOME_SIZE]).after
        free, empty = self._cells + HOME_SIZE - len(head), self._columns - len(columns)
        limit = self._limits[empty][free]
        limit_into_empty = self._limits[empty - 1][free] if empty else 0
        tops = {column[-1] for column in columns}
        spending: list[int] = []
        building: list[int] = []
        # A card in a cell moves as a column's top card does, over a card that takes nothing.
        piles = [b" " + head[at : at + 1] for at in range(HOME_SIZE, len(head))] + columns
        for at, pile in enumerate(piles):
            card, size = pile[-1], 1
            if free and at >= len(head) - HOME_SIZE:
                spending.append((card << STEP_SHIFT) + TO_CELL)
            if card in wanted:
                building.append((card << STEP_SHIFT) + TO_HOME)
            while True:
                parents = self._parents[card]
                for onto in parents:
                    if onto in tops:
                        building.append((card << STEP_SHIFT) + onto)
                if size == len(pile):
                    break
                if size <= limit_into_empty and card >= self._lowest_filler:
                    spending.append((card << STEP_SHIFT) + TO_EMPTY)
                if size == limit or pile[-size - 1] not in parents:
                    break
                size += 1
                card = pile[-size]
        return spending + building
