"""Questions that need a search. Each yields its progress, and returns its answer."""

from collections.abc import Generator
from functools import lru_cache
from typing import Any, Final

from freecell.bridge.table import Table
from freecell.bridge.view import Data, step_data
from freecell.census.table import shipped_bounds
from freecell.coach import hindsight
from freecell.coach.hindsight import Attempt
from freecell.coach.knowledge import Knowledge
from freecell.coach.words import aim, describe
from freecell.dealer import winnable_deal
from freecell.position import Move, Position
from freecell.record import from_record
from freecell.variants import Variant

Answer = Generator[Any, None, Any]

USUAL_BUDGET: Final = 80_000
# The most for one search in the page, which keeps it within 200 MB.
LARGEST_BUDGET: Final = 600_000
_REVIEW_BUDGET: Final = 20_000
_RECENT_TURNS: Final = 100


def _move_data(position: Position, move: Move) -> Data:
    return {**step_data(position, move), "words": describe(position, move)}


def _inherit_loss(table: Table) -> None:
    game = table.game
    if table.known.verdict(game.position) == "unknown":
        recent = Attempt.of(game).positions[-_RECENT_TURNS:]
        hindsight.spread_loss(table.known, [game.start, *recent])


def _standing(table: Table, longer: bool) -> Data:
    verdict = table.known.verdict(table.game.position)
    return {
        "verdict": verdict,
        "dealVerdict": table.known.verdict(table.game.start),
        "canThinkLonger": verdict == "unknown" and not longer,
    }


def _as_share(thinking: Generator[int, None, None], budget: int) -> Answer:
    for positions in thinking:
        yield round(min(positions / budget, 1), 2)


def verdict(table: Table, longer: bool = False) -> Answer:
    budget = LARGEST_BUDGET if longer else USUAL_BUDGET
    _inherit_loss(table)
    yield from _as_share(table.known.settle(table.game.position, budget), budget)
    return _standing(table, longer)


def hint(table: Table, longer: bool = False) -> Answer:
    budget, position = LARGEST_BUDGET if longer else USUAL_BUDGET, table.game.position
    _inherit_loss(table)
    yield from _as_share(table.known.shorten(position, budget), budget)
    if not (line := table.known.line(position)):
        return _standing(table, longer)
    return {
        **_standing(table, longer),
        "aim": aim(position, line),
        "move": _move_data(position, line[0]),
        "length": table.known.length(position),
    }


def way_back(table: Table) -> Answer:
    """The last turn known to be winnable, and the move after it if that is proved to lose."""
    known, attempt = table.known, Attempt.of(table.game)
    at = yield from hindsight.last_winnable(known, attempt, USUAL_BUDGET)
    if at is None:
        return {"cursor": None, "dealVerdict": known.verdict(attempt.positions[0])}
    is_proved = hindsight.losing_turn(known, attempt) == at
    return {
        "cursor": attempt.first_cursor + at,
        "losingMove": (
            _move_data(attempt.positions[at], attempt.turns[at].moves[0]) if is_proved else None
        ),
    }


def _verdict_of_start(table: Table) -> Answer:
    yield from table.known.settle(table.game.start, USUAL_BUDGET)
    return table.known.verdict(table.game.start)


def deal_verdict(table: Table) -> Answer:
    """Whether the deal itself can be won; and if not, whether one more cell would do."""
    start = table.game.start
    found = yield from _verdict_of_start(table)
    cells = (yield from _wins_with(start, +1)) if found == "lost" else None
    return {"verdict": found, "winsWithCells": cells}


def rematch(table: Table) -> Answer:
    """One cell fewer, if the solver can win this deal so."""
    start = table.game.start
    bounds = shipped_bounds(start.variant.name, table.game.number)
    if bounds and start.variant.cells <= bounds.low:
        return None
    return (yield from _wins_with(start, -1))


def _wins_with(start: Position, more_cells: int) -> Generator[int, None, int | None]:
    variant = start.variant
    cells = variant.cells + more_cells
    if cells not in variant.cell_choices or any(start.cells[cells:]):
        return None
    changed = start._replace(
        variant=Variant.named(variant.name, cells, variant.limit),
        cells=(*start.cells, None)[:cells],
    )
    known = Knowledge()
    yield from known.settle(changed, USUAL_BUDGET)
    return cells if known.verdict(changed) == "winnable" else None


@lru_cache(maxsize=4)
def _apart(_start: Position) -> Knowledge:
    """Par is searched apart: the player's own line must not better it, and a review that knew
    it would blame the first turn for the difference between two efforts."""
    return Knowledge()


def _par(start: Position) -> Generator[int, None, int | None]:
    apart = _apart(start)
    yield from apart.shorten(start, USUAL_BUDGET, "best")
    apart.forget_search()
    return apart.length(start)


def par(_table: Table, record: object) -> Answer:
    """What the solver's best line counts for the deal of a saved game."""
    return (yield from _par(from_record(record).start))


def saved_verdict(_table: Table, record: object) -> Answer:
    """Whether the deal of a saved game can be won."""
    apart = Table()
    apart.load(record)
    return (yield from _verdict_of_start(apart))


def review(table: Table) -> Answer:
    """Yields the review so far each time it gains a point."""
    known, attempt = table.known, Attempt.of(table.game)
    studied: set[int] = set()
    found: Data = {"moves": attempt.count_at(len(attempt.turns)), "par": None}

    def so_far() -> Data:
        data = _review_data(known, attempt, studied)
        first = data["points"][0]
        if first["needed"] and found["par"]:
            first["needed"] = min(first["needed"], found["par"])
        return found | data

    yield so_far()
    found["par"] = yield from _quietly(_par(attempt.positions[0]))
    if not attempt.positions[-1].is_won:
        yield from _quietly(hindsight.last_winnable(known, attempt, USUAL_BUDGET))
    for at in reversed(range(len(attempt.positions))):
        yield so_far()
        yield from _quietly(hindsight.study_turn(known, attempt, at, _REVIEW_BUDGET))
        studied.add(at)
    return so_far()


def _quietly(work: Answer) -> Answer:
    """`work` without its own reports of progress."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value
        yield None


def _review_data(known: Knowledge, attempt: Attempt, studied: set[int]) -> Data:
    positions = attempt.positions
    needed = [known.length(p) if at in studied else None for at, p in enumerate(positions)]
    data: Data = {
        "points": [
            {
                "cursor": attempt.first_cursor + at,
                "needed": needed[at],
                "verdict": known.verdict(position) if at in studied else None,
            }
            for at, position in enumerate(positions)
        ],
        "turns": [],
    }
    if len(studied) < len(positions):
        return data
    losing = hindsight.losing_turn(known, attempt)
    turns = [] if losing is None else [(losing, None)]
    for at, cost in (*turns, *hindsight.costliest_turns(attempt, needed)):
        played, better = attempt.turns[at].moves[0], known.line(positions[at])[0]
        data["turns"].append(
            {
                "index": at,
                "cost": cost,
                "played": _move_data(positions[at], played),
                "better": _move_data(positions[at], better),
            }
        )
    return data


def new_deal(
    _table: Table, variant: str, cells: int, limit: str, seed: int, difficulty: str | None = None
) -> Answer:
    return (yield from winnable_deal(Variant.named(variant, cells, limit), seed, difficulty))
