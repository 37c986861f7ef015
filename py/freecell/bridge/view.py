"""A game as the page draws it. `web/types.js` describes the same data from the other side."""

from collections.abc import Iterable
from typing import Any

from freecell import rules
from freecell.cards import KING, Card, card_of
from freecell.census.table import shipped_bounds
from freecell.coach.shortcuts import by_preference, put_away
from freecell.dealer import DIFFICULTIES
from freecell.game import Game
from freecell.notation.addresses import write_address
from freecell.position import Move, Position
from freecell.record import to_record
from freecell.variants import FREECELL, VARIANTS, Variant

Data = dict[str, Any]


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def moves_by_card(position: Position) -> dict[Card, list[Move]]:
    """The legal moves, under the card that heads each."""
    grouped: dict[Card, list[Move]] = {}
    for move in rules.legal_moves(position):
        grouped.setdefault(position.moved_cards(move)[0], []).append(move)
    return grouped


def step_data(position: Position, move: Move) -> Data:
    return {"cards": codes(position.moved_cards(move)), "from": move.source, "to": move.target}


def steps_data(position: Position, moves: Iterable[Move]) -> list[Data]:
    steps = []
    for move in moves:
        steps.append(step_data(position, move))
        position = rules.play(position, move)
    return steps


def variant_data(variant: Variant) -> Data:
    return {
        "variant": variant.name,
        "title": variant.title,
        "cells": variant.cells,
        "usualCells": VARIANTS[variant.name].cells,
        "limit": variant.limit,
    }


def _difficulty(game: Game) -> Data | None:
    name = game.start.variant.name
    if name != FREECELL.name or not (bounds := shipped_bounds(name, game.number)):
        return None
    levels = (level for level, cells in DIFFICULTIES.items() if set(bounds) <= set(cells))
    return {"low": bounds.low, "high": bounds.high, "level": next(levels, None)}


def view_of(game: Game) -> Data:
    position = game.position
    piles, moves = position.piles(), moves_by_card(position)
    homes = list(enumerate(position.foundations))
    away = {card: put_away(its_moves) for card, its_moves in moves.items()}
    return {
        "rules": variant_data(position.variant),
        "deal": game.number,
        "difficulty": _difficulty(game),
        "address": write_address(game.start, game.number),
        "columns": list(position.variant.column_names),
        "cells": list(position.variant.cell_names),
        "piles": {name: codes(cards) for name, cards in piles.items()},
        "foundations": [
            codes(card_of(rank + 1, suit) for rank in range(reached)) for suit, reached in homes
        ],
        "wanted": codes(card_of(reached + 1, suit) for suit, reached in homes if reached < KING),
        "legal": {
            "runs": {
                name: rules.run_length(position.variant, cards) for name, cards in piles.items()
            },
            "targets": {str(card): [move.target for move in moves[card]] for card in moves},
            "away": {str(card): move.target for card, move in away.items() if move},
            "tap": {str(card): by_preference(position, moves[card])[0].target for card in moves},
        },
        "room": rules.run_limit(position),
        "roomIntoEmpty": (
            rules.run_limit(position, into_empty=True) if position.empty_columns else None
        ),
        "status": "won" if position.is_won else "playing" if moves else "stuck",
        "moveCount": game.move_count,
        "canRestart": game.cursor > game.attempt_start,
        "record": to_record(game),
    }
