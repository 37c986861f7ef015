"""Scores a state as a sum of table entries: the lower, the nearer a win.

A column's score depends only on its cards and the foundations, so a move rescores two columns,
and mostly finds them cached. Only additions touch the weights, which the trainer relies on.
"""

from operator import getitem
from typing import Final
from zlib import crc32

from freecell.cards import DECK, KING
from freecell.solver.states import ALONE, CARD_ZERO, HOME_SIZE, RANK_ZERO, parents_by_card
from freecell.solver.weights import ABOVE, BREAKS, LIES, WAITS, into_tables
from freecell.variants import Variant

# A card's situation in its column, as one byte: how it lies, and what is on top of it.
_SITUATIONS: Final = [
    (lie, above, breaks)
    for lie in range(LIES)
    for above in range(ABOVE)
    for breaks in range(min(above + 1, BREAKS))
]
_SITUATION_CODES: Final = {situation: code for code, situation in enumerate(_SITUATIONS)}
_UNCOVERED: Final = [ALONE[_SITUATION_CODES[lie, 0, 0]] for lie in range(LIES)]
# What each situation becomes under one more card: in sequence, then out of sequence.
_COVERED: Final = [
    bytes(
        _SITUATION_CODES[lie, min(above + 1, ABOVE - 1), min(breaks + is_break, BREAKS - 1)]
        for lie, above, breaks in _SITUATIONS
    ).ljust(256)
    for is_break in (0, 1)
]
# By foundation rank: the wait of each card in that suit.
_SUIT_WAITS: Final = [
    bytes(min(max(rank - reached, 0), WAITS - 1) for rank in range(KING))
    for reached in range(KING + 1)
]
# Bounds the caches, which otherwise outgrow the search itself.
_MOST_CACHED: Final = 120_000


class Tables:
    """One set of weights for one game, arranged for quick look-up."""

    def __init__(self, variant: Variant, weights: list[int]) -> None:
        table = into_tables(weights)
        self.named = table
        self.parents = parents_by_card(variant)
        self.by_situation = [
            [
                table["above_by_wait"][above][wait]
                + table["breaks_by_wait"][breaks][wait]
                + table["lie_by_wait"][lie][wait]
                for wait in range(WAITS)
            ]
            for lie, above, breaks in _SITUATIONS
        ]
        self.lie_by_rank = table["lie_by_rank"]
        self.rank_over_lowest = table["break_by_rank_over_lowest"]
        self.lower_cards = table["break_by_lower_cards"]
        self.depth = table["break_by_depth"]
        self.rank_over_neighbour = table["rank_over_neighbour"][0]
        self.kin_below = table["parents_by_children_below"]
        self.top_run = table["bare_by_top_run"]
        self.top_rank = table["top_rank"][0]
        self.cell_wait = table["cell_wait"][0]
        self.cell_rank = table["cell_rank"][0]
        # By phase, then empty columns, then free cells.
        self.room = [
            [
                [
                    table["empty_by_free"][min(empty, 4)][free]
                    + by_free[free]
                    + by_empty[min(empty, 4)]
                    for free in range(variant.cells + 1)
                ]
                for empty in range(variant.columns + 1)
            ]
            for by_free, by_empty in zip(
                table["phase_by_free"], table["phase_by_empty"], strict=True
            )
        ]
        self.kinship = [b""] * CARD_ZERO + [self._kinship(CARD_ZERO + card) for card in DECK]

    def _kinship(self, card: int) -> bytes:
        """A translation of each card to what it is to `card`, should it lie below.

        0: nothing, 1: parent, 2: lower, 3: lower in its suit, 4: child, 5: child in its suit.
        """
        kinship = bytearray(256)
        for other in range(CARD_ZERO, card & ~3):
            kinship[other] = 2 + (other & 3 == card & 3) + 2 * (card in self.parents[other])
        for other in self.parents[card]:
            kinship[other] = 1
        return bytes(kinship)


class Shape:
    """What is known of a column whatever the foundations are."""

    def __init__(
        self, buried: int, top: int, run: int, rut: int, situations: bytes, tables: Tables
    ) -> None:
        self.buried = buried  # the fixed score of its cards
        self.fixed = buried + top  # with that of its open end
        self.run = run
        self.rut = rut  # a checksum of the cards under its top run
        self.situations = situations
        self.rows = [tables.by_situation[situation] for situation in situations]


class Shapes:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.known = {b"": Shape(0, 0, 0, 0, b"", tables)}

    def of(self, column: bytes) -> Shape:
        return self.known.get(column) or self._build(column)

    def _build(self, column: bytes) -> Shape:
        """A column's shape follows from that of the cards under its top one."""
        tables, below, card = self._tables, column[:-1], column[-1]
        under = self.of(below)
        rank = (card - CARD_ZERO) >> 2
        lie = score = is_break = 0
        if below:
            kin = below.translate(tables.kinship[card])
            is_break = int(kin[-1] != 1)
            parents = kin.count(1)
            lower = len(kin) - kin.count(0) - parents
            lie = 1 + 3 * is_break + (2 if 3 in kin or 5 in kin else 1 if lower else 0)
            over_lowest = (card >> 2) - (min(below) >> 2)
            score = (
                tables.rank_over_lowest[is_break][over_lowest + 4 if over_lowest > -4 else 0]
                + tables.lower_cards[is_break][lower if lower < 6 else 6]
                + tables.depth[is_break][len(kin) if len(kin) < 11 else 11]
            )
            if is_break:
                score += tables.rank_over_neighbour[(card >> 2) - (below[-1] >> 2) + 12]
                score += tables.kin_below[parents][kin.count(4) + kin.count(5)]
        run = 1 if is_break else under.run + 1
        shape = self.known[column] = Shape(
            under.buried + score + tables.lie_by_rank[lie][rank],
            tables.top_run[run == len(column)][run - 1 if run < 8 else 7] + tables.top_rank[rank],
            run,
            crc32(below) >> 6 if is_break else under.rut,
            under.situations.translate(_COVERED[is_break]) + _UNCOVERED[lie],
            tables,
        )
        return shape


class Stage:
    """The scores that hold while the foundations stay as they are."""

    def __init__(self, home: bytes, tables: Tables, shapes: Shapes) -> None:
        self._tables = tables
        self._shapes = shapes
        self.columns = {b"": 0}
        waits = bytearray(256)
        for suit in range(HOME_SIZE):
            first = CARD_ZERO + suit
            waits[first : first + len(DECK) : 4] = _SUIT_WAITS[home[suit] - RANK_ZERO]
        self._waits = bytes(waits)
        cards_home = sum(home) - HOME_SIZE * RANK_ZERO
        self.room = tables.room[cards_home >> 3]
        ranks = sorted(home)
        gaps = tables.named["foundation_gaps"]
        colour_gap = abs(min(home[0], home[3]) - min(home[1], home[2]))
        self.base = (
            tables.named["cards_home"][0][cards_home]
            + gaps[0][min(colour_gap, 7)]
            + gaps[1][min(ranks[1] - ranks[0], 7)]
            + gaps[2][min(ranks[2] - ranks[0], 7)]
            + gaps[3][min(ranks[3] - ranks[0], 7)]
        )

    def column(self, column: bytes) -> int:
        score = self.columns.get(column)
        if score is None:
            shape = self._shapes.of(column)
            waits = column.translate(self._waits)
            score = self.columns[column] = sum(map(getitem, shape.rows, waits), shape.fixed)
        return score

    def cell(self, card: int) -> int:
        tables = self._tables
        return tables.cell_wait[self._waits[card]] + tables.cell_rank[(card - CARD_ZERO) >> 2]


class Evaluation:
    """Scores the states of one search, and holds its caches."""

    def __init__(self, variant: Variant, tables: Tables) -> None:
        self.variant = variant
        self.tables = tables
        self.shapes = Shapes(tables)
        self._stages: dict[bytes, Stage] = {}

    def stage(self, home: bytes) -> Stage:
        stage = self._stages.get(home)
        if stage is None:
            stage = self._stages[home] = Stage(home, self.tables, self.shapes)
        return stage

    def score(self, state: bytes) -> int:
        columns = state.split()
        head = columns.pop(0)
        stage = self.stage(head[:HOME_SIZE])
        free = self.variant.cells + HOME_SIZE - len(head)
        score = stage.base + stage.room[self.variant.columns - len(columns)][free]
        for card in head[HOME_SIZE:]:
            score += stage.cell(card)
        for column in columns:
            score += stage.column(column)
        return score

    def rut(self, state: bytes) -> int:
        """A number shared by the states that have the same cards under their top runs."""
        rut = 0
        for column in state.split()[1:]:
            rut ^= self.shapes.of(column).rut
        return rut

    def trim(self) -> None:
        """Empty the caches if they are large. No score changes."""
        cached = sum(len(stage.columns) + 8 for stage in self._stages.values())
        if cached + 4 * len(self.shapes.known) > _MOST_CACHED:
            self.shapes = Shapes(self.tables)
            self._stages = {}
