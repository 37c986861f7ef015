"""The steps out of a state, with no scores: for visiting everything that is near."""

from freecell.solver.states import (
    HOME_SIZE,
    STEP_SHIFT,
    TO_CELL,
    TO_EMPTY,
    TO_HOME,
    Mover,
    Reach,
)
from freecell.variants import Variant


class BareSpace:
    """Takes the same steps as `Space`, which a test holds equal."""

    def __init__(self, variant: Variant) -> None:
        self.mover = Mover(variant.builds_in_suit, eager=False)
        self._reach = Reach(variant)
        self._cells = variant.cells
        self._columns = variant.columns

    def steps(self, state: bytes) -> list[int]:
        """Those that use up room come first, and so are tried last."""
        columns = state.split()
        head = columns.pop(0)
        wanted = self.mover.homeward(head[:HOME_SIZE]).after
        free, empty = self._cells + HOME_SIZE - len(head), self._columns - len(columns)
        limit = self._reach.limits[empty][free]
        limit_into_empty = self._reach.limits[empty - 1][free] if empty else 0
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
                parents = self._reach.parents[card]
                for onto in parents:
                    if onto in tops:
                        building.append((card << STEP_SHIFT) + onto)
                if size == len(pile):
                    break
                if size <= limit_into_empty and card >= self._reach.filler:
                    spending.append((card << STEP_SHIFT) + TO_EMPTY)
                if size == limit or pile[-size - 1] not in parents:
                    break
                size += 1
                card = pile[-size]
        return spending + building
