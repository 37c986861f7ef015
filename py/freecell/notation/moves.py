"""Moves and solutions as text, in the explicit and the standard notation."""

import re
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from freecell import rules
from freecell.errors import FreeCellError, IllegalMoveError, NotationError
from freecell.notation.text import read_lines
from freecell.position import Move, Position
from freecell.reasons import Reason, shown

MAX_MOVES: Final = 10_000

_MOVE: Final = re.compile("(10|[0-9a-hk])(10|[0-9a-hk])(?:v([0-9a-f]{1,2}))?")
_WORD: Final = r"[^\s,;\"'\[\]\u201c\u201d]+"
# Comments, and what fc-solve prints around its moves.
_REMARK: Final = r"(?i)[\s\"]*(#|-=-|===|:|foundations:|freecells:|this (game|scan)|total number)"

EmptyColumnSize = Callable[[Position], int]


def _one_card(_position: Position) -> int:
    return 1


def _through_cells(position: Position) -> int:
    return position.free_cells + 1


def _whole_limit(position: Position) -> int:
    return rules.run_limit(position, into_empty=True)


# Whether autoplay is left out, and how much goes to an empty column. Explicit notation is first.
_CONVENTIONS: Final = (
    (False, _one_card),
    (True, _through_cells),
    (True, _whole_limit),
    (True, _one_card),
    (False, _through_cells),
    (False, _whole_limit),
)


def write_move(position: Position, move: Move) -> str:
    """`move`, about to be played in `position`, in explicit notation."""
    needs_size = move.size > 1 and not position.pile(move.target)
    return move.source + move.target + (f"v{move.size:x}" if needs_size else "")


def write_moves(position: Position, moves: Iterable[Move]) -> list[str]:
    """A line from `position` in explicit notation, a string for each move."""
    words = []
    for move in moves:
        after = rules.play(position, move)
        words.append(write_move(position, move))
        position = after
    return words


def read_move(position: Position, word: str, to_empty: EmptyColumnSize = _one_card) -> Move:
    """The move that `word` means in `position`. It may still be illegal."""
    found = _MOVE.fullmatch(word.lower())
    if not found:
        raise NotationError(Reason("not-a-move", text=shown(word)))
    source, target = found[1][-1], found[2][-1]  # fc-solve's column 10 is our 0
    if found[3]:
        return Move(source, target, int(found[3], 16))
    columns = position.variant.column_names
    if source in columns and target in columns:
        return Move(source, target, _implied_size(position, source, target, to_empty))
    return Move(source, target)


def _implied_size(position: Position, source: str, target: str, to_empty: EmptyColumnSize) -> int:
    cards, there = position.pile(source), position.pile(target)
    run = rules.run_length(position.variant, cards)
    if run <= 1:
        return 1
    if not there:
        return min(run, to_empty(position))
    size = there[-1].rank - cards[-1].rank
    return size if 1 <= size <= run else 1


class _Reading(NamedTuple):
    moves: list[Move]
    is_won: bool
    words_read: int
    error: FreeCellError | None = None


def read_moves(position: Position, source: str | bytes) -> list[Move]:
    """Every move of a written line from `position`, with those its notation leaves out.

    Takes a convention under which the line wins, or else one under which it is legal.
    """
    words = _words(source)
    readings = []
    for autoplay, to_empty in _CONVENTIONS:
        reading = _read_as(position, words, to_empty, autoplay=autoplay)
        if reading.is_won:
            return reading.moves
        readings.append(reading)
    # The convention that reads furthest is the likeliest to be the writer's.
    furthest = max(readings, key=lambda reading: reading.words_read)
    if furthest.error:
        raise furthest.error
    return furthest.moves


def _words(source: str | bytes) -> list[tuple[int, str]]:
    words = [
        (number, word)
        for number, line in enumerate(read_lines(source), 1)
        if not re.match(_REMARK, line)
        for word in re.findall(_WORD, line.removeprefix("Move:"))
    ]
    if len(words) > MAX_MOVES:
        raise NotationError(Reason("too-many-moves", most=MAX_MOVES))
    return words


def _read_as(
    position: Position, words: list[tuple[int, str]], to_empty: EmptyColumnSize, *, autoplay: bool
) -> _Reading:
    moves: list[Move] = []
    for index, (line, word) in enumerate(words):
        if position.is_won:
            break
        try:
            move = read_move(position, word.removesuffix("."), to_empty)
            position = rules.play(position, move)
        except FreeCellError as error:
            code = "move-refused" if isinstance(error, IllegalMoveError) else "move-unread"
            reason = Reason(code, number=index + 1, text=word, line=line, reason=error.reason)
            return _Reading(moves, is_won=False, words_read=index, error=type(error)(reason))
        position, automatic = rules.play_automatic(position, autoplay=autoplay)
        moves += [move, *automatic]
    return _Reading(moves, position.is_won, len(words))
