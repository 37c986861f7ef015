"""The saved form of a game: plain JSON data, described in docs/formats.md."""

from collections.abc import Mapping
from typing import Any, Final, TypeVar

from freecell.deals import deal
from freecell.errors import FreeCellError, RecordError
from freecell.game import RESTART, Game
from freecell.notation.boards import read_board, write_board
from freecell.variants import Variant

VERSION: Final = 1

Value = TypeVar("Value")


def to_record(game: Game) -> dict[str, Any]:
    variant = game.start.variant
    start = {"board": write_board(game.start)} if game.number is None else {"deal": game.number}
    return {
        "version": VERSION,
        "variant": variant.name,
        "cells": variant.cells,
        "limit": variant.limit,
        **start,
        "turns": [turn.text for turn in game.turns],
        "cursor": game.cursor,
    }


def from_record(record: object) -> Game:
    """Replay a saved game, turns still to redo included. Raises `RecordError`."""
    if not isinstance(record, Mapping):
        raise RecordError("That is not a saved game.")
    version = record.get("version")
    if type(version) is int and version > VERSION:
        raise RecordError("That game was saved by a newer version of FreeCell.")
    try:
        return _replay(record)
    except FreeCellError as error:
        raise RecordError(f"That saved game is damaged. {error}") from error


def _field(record: Mapping[str, object], name: str, kind: type[Value]) -> Value:
    value = record.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise FreeCellError(f'Its "{name}" is missing or of the wrong kind.')
    return value


def _replay(record: Mapping[str, object]) -> Game:
    if _field(record, "version", int) != VERSION:
        raise FreeCellError("Its version is unknown.")
    variant = Variant.named(
        _field(record, "variant", str), _field(record, "cells", int), _field(record, "limit", str)
    )
    if "board" in record:
        game = Game(read_board(_field(record, "board", str), variant))
    else:
        number = _field(record, "deal", int)
        game = Game(deal(number, variant), number)
    for index, text in enumerate(_field(record, "turns", list), 1):
        try:
            _add_turn(game, text)
        except FreeCellError as error:
            raise FreeCellError(f"Turn {index}: {error}") from error
    if not game.seek(_field(record, "cursor", int)):
        raise FreeCellError("Its cursor is outside its turns.")
    return game


def _add_turn(game: Game, text: object) -> None:
    if not isinstance(text, str):
        raise FreeCellError("A turn must be text.")
    if text != RESTART:
        game.add_turn(text.split())
    elif not game.restart():
        raise FreeCellError("There is nothing to restart.")
