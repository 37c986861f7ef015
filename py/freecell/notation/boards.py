"""Boards as text. One form is written; the forms that people paste are all read."""

from typing import Final

from freecell.cards import DECK, RANKS, SUITS, Card
from freecell.deals import lay_out
from freecell.errors import NotationError
from freecell.notation.board_lines import Line, classify, with_gaps_marked
from freecell.notation.text import read_lines
from freecell.position import Cards, Position
from freecell.reasons import Reason
from freecell.variants import FREECELL, VARIANTS, Variant

_MOST_NAMED: Final = 8


def write_board(position: Position) -> str:
    """The board in the form that fc-solve reads."""
    homes = zip(SUITS, position.foundations, strict=True)
    lines = [
        ["Foundations:", *(f"{suit}-{('0' + RANKS)[rank]}" for suit, rank in homes)],
        ["Freecells:", *(str(card or "-") for card in position.cells)],
        *([":", *map(str, column)] for column in position.columns),
    ]
    return "".join(" ".join(words) + "\n" for words in lines)


def read_board(source: str | bytes, variant: Variant = FREECELL) -> Position:
    """The position in a pasted or saved board. Raises `NotationError`."""
    lines = _board_lines(source)
    home, cell_line = _only(lines, "foundations"), _only(lines, "cells")
    tableau = [line for line in lines if line.kind not in ("foundations", "cells")]
    foundations = home.foundations() if home else (0,) * len(SUITS)
    holding = [line for line in lines if line.kind != "foundations"]
    _check_deck(holding, foundations, variant)

    cells = _cells(cell_line, variant)
    filled = [line for line in tableau if line.kind != "blank"]
    filled = with_gaps_marked(filled) or filled
    cards = [card for line in filled for card in line.cards()]
    if not _is_in_rows(filled, variant):
        return Position(variant, _columns(tableau, variant), cells, foundations)
    if len(cards) == len(DECK) and not any(_has_gap(row) for row in filled):
        return lay_out(cards, variant)
    return Position(variant, _columns_of_rows(filled, variant), cells, foundations)


def _board_lines(source: str | bytes) -> list[Line]:
    """The lines that make up the board, without the comments and titles around it."""
    lines = [classify(number, text) for number, text in enumerate(read_lines(source), 1)]
    board = [at for at, line in enumerate(lines) if line.kind not in ("blank", "comment")]
    board = [at for at in board if not lines[at].is_title]
    if not board:
        raise NotationError(Reason("no-cards"))
    return [line for line in lines[board[0] : board[-1] + 1] if line.kind != "comment"]


def _only(lines: list[Line], kind: str) -> Line | None:
    found = [line for line in lines if line.kind == kind]
    if len(found) > 1:
        raise found[1].fault(Reason("given-twice", part=kind, line=found[0].number))
    return found[0] if found else None


def _check_deck(lines: list[Line], foundations: tuple[int, ...], variant: Variant) -> None:
    """Every card must be there exactly once."""
    places = {card: 0 for card in DECK if card.rank <= foundations[card.suit]}  # by line; 0 is home
    repeat: tuple[Line, Card] | None = None
    for line in lines:
        for card in line.cards():
            if card in places:
                repeat = repeat or (line, card)
            places.setdefault(card, line.number)
    missing = _missing([card for card in DECK if card not in places])
    if repeat:
        line, card = repeat
        code = "card-twice" if places[card] else "card-also-home"
        raise line.fault(_both(Reason(code, card=card, line=places[card]), missing))
    if missing:
        raise NotationError(_both(missing, _where_short(lines, variant)))


def _both(first: Reason, second: Reason | None) -> Reason:
    return Reason("both", first=first, second=second) if second else first


def _missing(cards: list[Card]) -> Reason | None:
    if len(cards) <= 1:
        return Reason("card-missing", card=cards[0]) if cards else None
    named = ", ".join(map(str, cards[:_MOST_NAMED]))
    more = ", ..." if len(cards) > _MOST_NAMED else "."
    return Reason("cards-missing", count=len(cards), cards=named + more)


def _where_short(lines: list[Line], variant: Variant) -> Reason | None:
    """Point at the line where missing cards likely belong, if the shape of a deal tells."""
    filled = [line for line in lines if line.kind in ("bare", "column")]
    if not filled:
        return None
    opening = lay_out(DECK, variant).columns
    expected = [len(column) for column in opening]
    if _is_in_rows(filled, variant):
        expected = [sum(size > row for size in expected) for row in range(max(expected))]
    sizes = [len(line.cards()) for line in filled]
    if 1 < len(sizes) == len(expected) and all(map(int.__le__, sizes, expected)):
        for line, size, wanted in zip(filled, sizes, expected, strict=True):
            if size < wanted:
                return Reason("line-short", line=line.number, count=size, wanted=wanted)
    return Reason("board-ends", line=filled[-1].number)


def _cells(line: Line | None, variant: Variant) -> tuple[Card | None, ...]:
    slots = line.slots() if line else []
    if line and any(slots[variant.cells :]):
        raise line.fault(Reason("too-many-cells", variant=variant, cells=variant.cells))
    return (*slots, *[None] * variant.cells)[: variant.cells]


def _has_gap(line: Line) -> bool:
    """Whether a card follows an empty place, as in a row of a game under way."""
    slots = line.slots()
    return None in slots and any(slots[slots.index(None) :])


def _is_in_rows(lines: list[Line], variant: Variant) -> bool:
    """Whether unlabelled lines run across the table rather than down its columns."""
    if not lines or any(line.kind == "column" for line in lines):
        return False
    sizes = [len(line.cards()) for line in lines]
    if len(lines) == 1:
        return sizes[0] > len(DECK) // 2
    if any(_has_gap(line) for line in lines):
        return all(len(line.slots()) <= variant.columns for line in lines)
    full_rows = sizes.count(variant.columns)
    is_deal = sum(sizes) >= len(DECK) - len(variant.dealt_cells)
    if is_deal and len(lines) < variant.columns:
        return full_rows >= len(lines) - 1 and sizes[-1] <= variant.columns
    # With cards missing, this only chooses the line that the message points at.
    return len(lines) < variant.columns and full_rows > variant.columns // 2


def _columns_of_rows(rows: list[Line], variant: Variant) -> tuple[Cards, ...]:
    columns: list[list[Card]] = [[] for _ in range(variant.columns)]
    for row in rows:
        slots = row.slots() if _has_gap(row) else list(row.cards())
        for at, card in enumerate(slots):
            if card:
                columns[at % variant.columns].append(card)
    return tuple(map(tuple, columns))


def _columns(lines: list[Line], variant: Variant) -> tuple[Cards, ...]:
    filled = [line for line in lines if line.kind != "blank"]
    marks_empties = any(not line.cards() for line in filled)
    if marks_empties or len(filled) >= variant.columns:
        lines = filled
    # Blank lines are empty columns only while there is room for them; spare ones are spacing.
    spare = len(lines) - variant.columns
    columns = []
    for line in lines:
        if line.kind == "blank" and spare > 0:
            spare -= 1
        else:
            columns.append(tuple(line.cards()))
    if any(columns[variant.columns :]):
        raise filled[variant.columns].fault(_too_many_columns(len(columns), variant))
    return (*columns, *[()] * variant.columns)[: variant.columns]


def _too_many_columns(count: int, variant: Variant) -> Reason:
    reason = Reason("too-many-columns", count=count, variant=variant, columns=variant.columns)
    fitting = [other.name for other in VARIANTS.values() if other.columns == count]
    return _both(reason, Reason("other-variant", name=fitting[0]) if fitting else None)
