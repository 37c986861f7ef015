"""Requests that leave the table alone: reading what a player brings, and listing choices."""

from collections.abc import Sequence
from datetime import date

from freecell.bridge.view import Data, variant_data
from freecell.census.table import shipped
from freecell.dealer import daily_number
from freecell.deals import deal
from freecell.game import Game
from freecell.notation.addresses import read_address, write_address
from freecell.notation.boards import read_board
from freecell.notation.text import read_deal_number
from freecell.position import Move, Position
from freecell.record import to_record
from freecell.variants import VARIANTS, Variant


def opening(start: Position, number: int | None, moves: Sequence[Move] = ()) -> Data:
    """A game for the page to open, paused at its start."""
    game = Game(start, number)
    game.add_line(moves)
    game.seek(0)
    return {"record": to_record(game), "address": write_address(start, number, moves)}


def game_at_address(query: str) -> Data:
    """The game that an address names; or just its rules, if it names none."""
    variant, number, start, moves = read_address(query)
    if start is None:
        return {"rules": variant_data(variant)}
    return opening(start, number, moves)


def game_chosen(
    variant: str, cells: int, limit: str, number: str | None = None, board: str = ""
) -> Data:
    """The game with a typed deal number, or else a pasted board."""
    chosen = Variant.named(variant, cells, limit)
    if number is None:
        return opening(read_board(board, chosen), None)
    read = read_deal_number(number)
    return opening(deal(read, chosen), read)


def variants() -> list[Data]:
    return [
        {**variant_data(variant), "cellChoices": list(variant.cell_choices)}
        for variant in VARIANTS.values()
    ]


def daily(day: str) -> int:
    return daily_number(date.fromisoformat(day))


def census() -> list[Data]:
    return [
        {
            **variant_data(VARIANTS[name]),
            "deals": len(table.letters),
            "tally": [[*bounds, count] for bounds, count in table.tally().items()],
        }
        for name, table in shipped().items()
    ]
