"""The page's one way into Python: JSON text in, JSON text out. See docs/architecture.md."""

import json
from collections.abc import Callable
from typing import Any

from freecell.bridge import catalogue
from freecell.bridge.questions import Questions
from freecell.bridge.table import Table
from freecell.errors import FreeCellError


def connect() -> Callable[[str], str]:
    """A new table, as the function that answers requests about it."""
    table = Table()
    questions = Questions(table)
    operations: dict[str, Callable[..., Any]] = {
        "load": table.load,
        "move": table.move,
        "tap": table.tap,
        "undo": table.undo,
        "redo": table.redo,
        "seek": table.seek,
        "restart": table.restart,
        "setLimit": table.set_limit,
        "followLine": table.follow_line,
        "share": table.share,
        "ask": questions.ask,
        "cancel": questions.cancel,
        "work": questions.work,
        "readAddress": catalogue.game_at_address,
        "readChoice": catalogue.game_chosen,
        "readSolution": table.read_solution,
        "variants": catalogue.variants,
        "daily": catalogue.daily,
        "census": catalogue.census,
    }

    def handle(request: str) -> str:
        arguments = json.loads(request)
        try:
            reply = {"value": operations[arguments.pop("op")](**arguments)}
        except FreeCellError as error:
            reply = {"refusal": str(error)}
        return json.dumps(reply, separators=(",", ":"))

    return handle
