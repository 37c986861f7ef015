"""Moves and plans in a player's words."""

from collections.abc import Sequence

from freecell import rules
from freecell.position import Move, Position, is_column, pile_title
from freecell.variants import HOME


def describe(position: Position, move: Move) -> str:
    """`the 7 of hearts in column 2 onto the 8 of clubs in column 5`."""
    cards = position.moved_cards(move)
    what = f"the {cards[0].name}"
    if move.size > 1:
        what = f"the run of {move.size} from the {cards[0].name}"
    if move.target == HOME:
        where = "home"
    elif there := position.pile(move.target):
        where = f"onto the {there[-1].name} in {pile_title(move.target)}"
    else:
        where = f"to {'empty ' if is_column(move.target) else ''}{pile_title(move.target)}"
    return f"{what} in {pile_title(move.source)} {where}"


def aim(start: Position, line: Sequence[Move]) -> str:
    """The first thing that `line` achieves: a card home, or a column emptied."""
    position = start
    for move in line:
        card = position.moved_cards(move)[0]
        position = rules.play(position, move)
        if move.target == HOME:
            _, covering = start.locate(card)
            return f"Free the {card.name}." if covering else f"Get the {card.name} home."
        if is_column(move.source) and start.pile(move.source) and not position.pile(move.source):
            return f"Empty {pile_title(move.source)}."
    return "The game is won."
