"""Looking back over a game: where it was lost."""

from collections.abc import Generator
from typing import NamedTuple

from freecell.coach.knowledge import Knowledge
from freecell.game import Game, Turn
from freecell.position import Position


class Attempt(NamedTuple):
    """The turns on the table since the deal or last restart, as they were at one moment."""

    first_cursor: int
    positions: list[Position]  # before each turn, and after the last
    turns: list[Turn]

    @staticmethod
    def of(game: Game) -> "Attempt":
        first = game.attempt_start
        turns = game.turns[first : game.cursor]
        return Attempt(first, [game.start, *(turn.position for turn in turns)], turns)

    def count_at(self, index: int) -> int:
        return self.turns[index - 1].move_count if index else 0


def last_winnable(
    known: Knowledge, attempt: Attempt, budget: int
) -> Generator[int, None, int | None]:
    """The index of the last position that can be shown winnable.

    Every position before a winnable one is winnable, so this bisects.
    """
    positions = attempt.positions
    won = max((at for at, p in enumerate(positions) if known.verdict(p) == "winnable"), default=-1)
    lost = (at for at, position in enumerate(positions) if known.verdict(position) == "lost")
    not_won = next(lost, len(positions))
    while not_won - won > 1:
        middle = (won + not_won) // 2
        yield from known.decide(positions[middle], budget)
        known.forget_search()
        if known.verdict(positions[middle]) == "winnable":
            won = middle
        else:
            not_won = middle
    spread_loss(known, positions)
    return won if won >= 0 else None


def spread_loss(known: Knowledge, positions: list[Position]) -> None:
    """Whatever follows a lost position is lost."""
    is_lost = False
    for position in positions:
        if is_lost := is_lost or known.verdict(position) == "lost":
            known.learn_loss(position)


def losing_turn(known: Knowledge, attempt: Attempt) -> int | None:
    """The turn between a proved win and a proved loss, if there is one."""
    verdicts = [known.verdict(position) for position in attempt.positions]
    turns = range(len(attempt.turns))
    return next((at for at in turns if verdicts[at : at + 2] == ["winnable", "lost"]), None)
