"""Which moves are legal, what they do, and what they count."""

from collections.abc import Iterable

from freecell.cards import KING, OPPOSITE_SUITS, RANK_NAMES, Card, card_of
from freecell.errors import IllegalMoveError
from freecell.position import Cards, Move, Position, is_column, pile_title
from freecell.variants import CELL_NAMES, COLUMN_NAMES, HOME, Variant


def builds_on(variant: Variant, card: Card, under: Card) -> bool:
    if card.rank + 1 != under.rank:
        return False
    return card.suit == under.suit if variant.builds_in_suit else card.is_red != under.is_red


def run_length(variant: Variant, cards: Cards) -> int:
    """How many cards at the top of a pile are in sequence."""
    length = min(len(cards), 1)
    while length < len(cards) and builds_on(variant, cards[-length], cards[-length - 1]):
        length += 1
    return length


def run_limit(position: Position, *, into_empty: bool = False) -> int:
    spare_columns = max(position.empty_columns - into_empty, 0)
    return position.variant.run_limit(position.free_cells, spare_columns)


def can_go_home(position: Position, card: Card) -> bool:
    return position.foundations[card.suit] == card.rank - 1


def is_safe(position: Position, card: Card) -> bool:
    """Whether `card` can go home, and no card still in play could need to lie on it."""
    if not can_go_home(position, card):
        return False
    if position.variant.builds_in_suit or card.rank <= 2:
        return True
    return all(position.foundations[suit] >= card.rank - 1 for suit in OPPOSITE_SUITS[card.suit])


def is_in_order(position: Position) -> bool:
    """Whether no card lies on a lower card, so that the game finishes itself."""
    return all(
        column[place].rank <= column[place - 1].rank
        for column in position.columns
        for place in range(1, len(column))
    )


def refusal(position: Position, move: Move) -> str | None:
    """Why `move` is illegal, in a player's words; None if it is legal."""
    variant = position.variant
    if move.source == HOME:
        return "A card does not come back from home, except by undo."
    for pile in (move.source, move.target):
        if len(pile) != 1 or pile not in COLUMN_NAMES + CELL_NAMES + HOME:
            return "There is no such pile."
        if pile not in variant.column_names + variant.cell_names + HOME:
            return f"This game has no {pile_title(pile)}."
    if move.source == move.target:
        return "A move must go to another pile."
    pile_cards = position.pile(move.source)
    if not pile_cards:
        return f"There is no card in {pile_title(move.source)}."
    if not 1 <= move.size <= len(pile_cards):
        return f"There are not {move.size} cards to move in {pile_title(move.source)}."
    card = pile_cards[-move.size]
    if move.size > run_length(variant, pile_cards):
        return f"The {card.name} is covered by cards that do not form a run with it."
    if is_column(move.target):
        return _column_refusal(position, move, card)
    if move.target == HOME:
        return _home_refusal(position, move, card)
    if move.size > 1:
        return "A free cell holds only one card."
    if position.pile(move.target):
        return "That cell is taken." if position.free_cells else "Every cell is taken."
    return None


def _home_refusal(position: Position, move: Move, card: Card) -> str | None:
    if move.size > 1:
        return "Cards go home one at a time."
    if can_go_home(position, card):
        return None
    wanted = card_of(position.foundations[card.suit] + 1, card.suit)
    return f"The {card.name} cannot go home before the {wanted.name}."


def _column_refusal(position: Position, move: Move, card: Card) -> str | None:
    column = position.pile(move.target)
    if not column and position.variant.kings_only and card.rank != KING:
        return "Only a king can fill an empty column."
    if column and not builds_on(position.variant, card, column[-1]):
        return _misfit(position.variant, card, column[-1])
    room = run_limit(position, into_empty=not column)
    if move.size <= room:
        return None
    where = " into an empty column" if room < run_limit(position) else ""
    return f"That run is {move.size} cards, and you have room to move {room}{where}."


def _misfit(variant: Variant, card: Card, under: Card) -> str:
    if under.rank == 1:
        return f"Nothing can go on the {under.name}."
    if variant.builds_in_suit:
        wanted = f"the {card_of(under.rank - 1, under.suit).name}"
    else:
        wanted = f"a {'black' if under.is_red else 'red'} {RANK_NAMES[under.rank - 2]}"
    return f"The {under.name} takes {wanted}, not the {card.name}."


def legal_moves(position: Position) -> list[Move]:
    variant, piles = position.variant, position.piles()
    room, room_into_empty = run_limit(position), run_limit(position, into_empty=True)
    moves = []
    for source, cards in piles.items():
        if cards and can_go_home(position, cards[-1]):
            moves.append(Move(source, HOME))
        for size in range(1, min(run_length(variant, cards), room) + 1):
            card = cards[-size]
            for target, there in piles.items():
                if not is_column(target):
                    fits = size == 1 and not there
                elif there:
                    fits = builds_on(variant, card, there[-1])
                else:
                    fits = size <= room_into_empty and (card.rank == KING or not variant.kings_only)
                if fits:
                    moves.append(Move(source, target, size))
    return moves


def play(position: Position, move: Move) -> Position:
    """The position after `move` alone, with no autoplay. Raises `IllegalMoveError`."""
    reason = refusal(position, move)
    if reason is not None:
        raise IllegalMoveError(reason)
    return _after(position, move)


def _after(position: Position, move: Move) -> Position:
    variant, columns, cells, foundations = position
    cards = position.moved_cards(move)
    if is_column(move.source):
        at = COLUMN_NAMES.index(move.source)
        columns = (*columns[:at], columns[at][: -move.size], *columns[at + 1 :])
    else:
        at = CELL_NAMES.index(move.source)
        cells = (*cells[:at], None, *cells[at + 1 :])
    if move.target == HOME:
        at = cards[0].suit
        foundations = (*foundations[:at], cards[0].rank, *foundations[at + 1 :])
    elif is_column(move.target):
        at = COLUMN_NAMES.index(move.target)
        columns = (*columns[:at], columns[at] + cards, *columns[at + 1 :])
    else:
        at = CELL_NAMES.index(move.target)
        cells = (*cells[:at], cards[0], *cells[at + 1 :])
    return Position(variant, columns, cells, foundations)


def safe_move(position: Position) -> Move | None:
    """The move home of the lowest safe card, if there is one."""
    tops = dict(zip(position.cells, CELL_NAMES, strict=False))
    for name, column in zip(COLUMN_NAMES, position.columns, strict=False):
        if column:
            tops[column[-1]] = name
    wanted = [card_of(r + 1, suit) for suit, r in enumerate(position.foundations) if r < KING]
    for card in sorted(wanted):
        if card in tops and is_safe(position, card):
            return Move(tops[card], HOME)
    return None


def settle(position: Position, *, autoplay: bool) -> tuple[Position, list[Move]]:
    """What the game does by itself after a move: safe autoplay, or finishing.

    The lowest card of a position in order is always safe, so the two are the same loop.
    """
    moves = []
    if autoplay or is_in_order(position):
        while (move := safe_move(position)) is not None:
            position = _after(position, move)
            moves.append(move)
    return position, moves


def move_cost(position: Position, move: Move) -> int:
    """A safe move home counts nothing; every other move counts one."""
    return int(move.target != HOME or not is_safe(position, position.pile(move.source)[-1]))


def replay(position: Position, moves: Iterable[Move]) -> tuple[Position, int]:
    """Where `moves` lead, and what they count. Raises `IllegalMoveError`."""
    length = 0
    for move in moves:
        after = play(position, move)
        length += move_cost(position, move)
        position = after
    return position, length
