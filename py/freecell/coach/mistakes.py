"""Names a mistake by what it did that the better move does not, where that is so."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from freecell import rules
from freecell.cards import Card
from freecell.coach.turns import Play
from freecell.position import is_column
from freecell.variants import HOME

CauseKind = Literal["home", "last-cell", "buried", "column", "twice", "other"]


class Cause(NamedTuple):
    """home: `card` went home, where the better line puts `other` on it. last-cell: the last cell
    was filled, and no card in one had a move. buried: it covered `card`, which home wanted next.
    column: it used up an empty column. twice: `card` also moved just before or after."""

    kind: CauseKind
    card: Card
    other: Card | None = None


def cause_of(played: Play, better: Sequence[Play], neighbours: Sequence[Card]) -> Cause:
    """`better` is a win from the same position. `neighbours` head the moves on either side."""
    card, after, instead = played.cards[0], played.after, better[0].after
    if played.move.target == HOME and played.cost:
        guest = next((play.cards[0] for play in better if play.onto == card), None)
        if guest:
            return Cause("home", card, guest)
    is_filled = played.is_to_cell and not after.free_cells and instead.free_cells
    moves = rules.legal_moves(after) if is_filled else []
    if is_filled and all(is_column(move.source) for move in moves):
        return Cause("last-cell", card)
    for under in played.before.pile(played.move.target) if played.onto else ():
        is_wanted = rules.can_go_home(played.before, under) and after.locate(under)[0] != HOME
        pile, covering = instead.locate(under)
        if is_wanted and (pile == HOME or covering < after.locate(under)[1]):
            return Cause("buried", under)
    if played.is_to_empty_column and after.empty_columns < instead.empty_columns:
        return Cause("column", card)
    return Cause("twice" if card in neighbours else "other", card)
