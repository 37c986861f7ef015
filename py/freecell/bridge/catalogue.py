"""Requests that leave the table alone: reading what a player brings, and listing choices."""

from datetime import date

from freecell.bridge.view import Data, variant_data
from freecell.census.table import shipped
from freecell.dealer import daily_number
from freecell.deals import deal
from freecell.errors import RecordError
from freecell.game import Game
from freecell.notation.addresses import read_address, write_address
from freecell.notation.boards import read_board
from freecell.notation.text import read_deal_number
from freecell.record import from_record, to_record
from freecell.variants import VARIANTS, Variant


def _opening(game: Game) -> Data:
    return {"record": to_record(game), "address": write_address(game.start, game.number)}


def game_at_address(query: str) -> Data:
    """The game that an address names, paused at its start; or just its rules, if it names none."""
    variant, number, start, moves = read_address(query)
    if start is None:
        return {"rules": variant_data(variant)}
    game = Game(start, number)
    game.add_line(moves)
    game.seek(0)
    return _opening(game)


def game_chosen(
    variant: str, cells: int, limit: str, number: str | None = None, board: str = ""
) -> Data:
    """The game with a typed deal number, or else a pasted board."""
    chosen = Variant.named(variant, cells, limit)
    if number is None:
        return _opening(Game(read_board(board, chosen)))
    read = read_deal_number(number)
    return _opening(Game(deal(read, chosen), read))


def check_records(records: list[object]) -> list[str | None]:
    """For each record, what is wrong with it."""
    faults: list[str | None] = []
    for record in records:
        try:
            from_record(record)
            faults.append(None)
        except RecordError as error:
            faults.append(str(error))
    return faults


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
