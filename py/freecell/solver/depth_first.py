"""Depth-first search with no scores. It wanders on the way to a win, but proves a loss soonest.

Most steps lead to a table that has been seen. So a table's key is a sum, with a term for what each
card lies on, and a step is looked up before it is played. The key is exact, not a hash.
"""

import gc
from random import Random
from typing import Final

from freecell.cards import DECK
from freecell.solver.states import (
    CARD_ZERO,
    HOME_SIZE,
    ONTO_MASK,
    RANK_ZERO,
    STEP_SHIFT,
    TO_CELL,
    TO_EMPTY,
    TO_HOME,
    Mover,
    Reach,
)
from freecell.variants import Variant

_BYTES: Final = CARD_ZERO + len(DECK)
# Below the exact part of a key, so that keys differ in the bits that a set looks at.
_NOISE_BITS: Final = 54


class _Table:
    """`under` has what each card lies on, by its byte: another card, or a `TO_` place."""

    def __init__(
        self, under: list[int], tops: list[int], home: bytes, key: int, last: "_Table | None"
    ) -> None:
        self.under = under
        self.tops = tops  # of the columns and cells that have cards
        self.home = home
        self.key = key
        self.last = last
        self.step = 0


class DepthFirst:
    """Takes the same steps as `Space`, which a test holds equal."""

    def __init__(self, variant: Variant, start: bytes) -> None:
        self.positions = 0
        self.is_lost = False
        self._mover = Mover(variant.builds_in_suit, True)
        self._reach = Reach(variant)
        self._cells: int = variant.cells
        self._columns: int = variant.columns
        head, *columns = start.split()
        under = [TO_HOME] * _BYTES
        for card in head[HOME_SIZE:]:
            under[card] = TO_CELL
        for column in columns:
            for below, card in zip([TO_EMPTY, *column], column, strict=False):
                under[card] = below
        self._terms: list[list[int]] = [[] for _ in range(CARD_ZERO)]
        random = Random(0)
        for card in range(CARD_ZERO, _BYTES):
            terms, shift = [0] * _BYTES, 3 * (card - CARD_ZERO) + _NOISE_BITS + 6
            places = [TO_HOME, TO_CELL, TO_EMPTY, under[card], *self._reach.parents[card]]
            for code, place in enumerate(places):
                terms[place] = (code << shift) + random.getrandbits(_NOISE_BITS)
            self._terms.append(terms)
        key = sum(self._terms[card][under[card]] for card in range(CARD_ZERO, _BYTES))
        tops = [*head[HOME_SIZE:], *[column[-1] for column in columns]]
        self._start = _Table(under, tops, head[:HOME_SIZE], key, None)
        self._columns_at_start = len(columns)

    def search(self, positions: int) -> list[int] | None:
        """The steps of a win; or None, with `is_lost` set if every table was tried in time."""
        # The collector would walk the whole set of keys again and again, and nothing here is a cycle.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            table = self._win(positions)
        finally:
            if was_collecting:
                gc.enable()
        if table is None:
            return None
        steps = []
        while table.last is not None:
            steps.append(table.step)
            table = table.last
        return steps[::-1]

    def _win(self, positions: int) -> _Table | None:
        seen, waiting = {self._start.key}, [self._start]
        while waiting and self.positions < positions:
            table = waiting.pop()
            self.positions += 1
            if not table.tops:
                return table
            for step in self._steps(table):
                card = step >> STEP_SHIFT
                terms = self._terms[card]
                key = table.key + (terms[step & ONTO_MASK] - terms[table.under[card]])
                if key not in seen:
                    seen.add(key)
                    after = self._play(table, step, key)
                    if after.key == key or after.key not in seen:
                        seen.add(after.key)
                        waiting.append(after)
        self.is_lost = not waiting
        return None
