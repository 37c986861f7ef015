"""What a winning line is working towards."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from freecell import rules
from freecell.position import Move, Position, is_column
from freecell.variants import HOME


class Aim(NamedTuple):
    kind: Literal["free", "home", "empty"]
    subject: str  # a card; or the column to empty


def first_aim(start: Position, win: Sequence[Move]) -> Aim:
    """The first thing that `win` achieves: a card home, or a column emptied."""
    position = start
    for move in win:
        card = position.moved_cards(move)[0]
        position = rules.play(position, move)
        if move.target == HOME:
            return Aim("free" if start.locate(card)[1] else "home", str(card))
        if is_column(move.source) and start.pile(move.source) and not position.pile(move.source):
            return Aim("empty", move.source)
    raise ValueError("A win sends a card home.")
