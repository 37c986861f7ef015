"""Replay a solution; exit 0 only if it wins."""

import argparse
import sys

from freecell import rules
from freecell.cards import DECK
from freecell.cli.inputs import (
    STANDARD_INPUT,
    add_variant_options,
    read_line,
    read_position,
)
from freecell.errors import FreeCellError
from freecell.reasons import counted

EXAMPLES = """\
  freecell check 617 moves.txt
  freecell check 1150 moves.txt --cells 0
  freecell solve 617 | freecell check 617 -

exit status: 0 if the moves win, 1 if they are legal but do not, 2 if one is illegal or unreadable
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("board", metavar="N|FILE", help="a deal number, a board file, or -")
    parser.add_argument("moves", metavar="MOVES_FILE", help="explicit or standard notation, or -")
    add_variant_options(parser)


def run(options: argparse.Namespace) -> int:
    if options.board == options.moves == STANDARD_INPUT:
        raise FreeCellError("Only one of the board and the moves can come from standard input.")
    start = read_position(options.board, options)
    moves = read_line(start, options.moves)
    end, length = rules.replay(start, moves)
    if end.is_won:
        print(f"Wins in {counted(length, 'move')}.")
        return 0
    left = counted(len(DECK) - sum(end.foundations), "card")
    played = f"after {counted(length, 'legal move')}" if moves else "there are no moves, and"
    print(f"Does not win: {played} the table still holds {left}.", file=sys.stderr)
    return 1
