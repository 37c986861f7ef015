"""Replay a solution; exit 0 only if it wins."""

import argparse
import sys

from freecell import rules
from freecell.cards import DECK
from freecell.cli import inputs
from freecell.reasons import counted

EXAMPLES = """\
  freecell check 617 moves.txt
  freecell check 1150 moves.txt --cells 0
  freecell solve 617 | freecell check 617 -

exit status: 0 if the moves win, 1 if they are legal but do not, 2 if one is illegal or unreadable
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    inputs.add_game_arguments(parser)


def run(options: argparse.Namespace) -> int:
    start, moves = inputs.read_game(options)
    end, length = rules.replay(start, moves)
    if end.is_won:
        print(f"Wins in {counted(length, 'move')}.")
        return 0
    left = counted(len(DECK) - sum(end.foundations), "card")
    played = f"after {counted(length, 'legal move')}" if moves else "there are no moves, and"
    print(f"Does not win: {played} the table still holds {left}.", file=sys.stderr)
    return 1
