"""How a try at an exercise stands. Any line that meets the goal is accepted."""

from collections.abc import Callable, Generator
from typing import Final, Literal, NamedTuple

from freecell import rules
from freecell.coach.hindsight import Attempt
from freecell.coach.knowledge import USUAL_BUDGET, Knowledge
from freecell.learning.goals import Goal, is_calm, ways
from freecell.position import Move, Position
from freecell.solver.search import Verdict
from freecell.solver.states import encode

Outcome = Literal["open", "solved", "lost", "slow", "costly", "unknown"]

_MOST_SLICES_LATE: Final = 80  # to find how late a line is, which is only worth a moment


class Judgement(NamedTuple):
    """open: `line` meets the goal from here. lost: the game is. slow: the goal is out of reach in
    the moves left, and `line` is the shortest way to it, if one was found. costly: every way to it
    in time loses the game. unknown: a search ran out."""

    outcome: Outcome
    line: list[Move]


def judge(known: Knowledge, goal: Goal, attempt: Attempt) -> Generator[int, None, Judgement]:
    is_there = goal.test_from(attempt.positions[0])
    for at, position in enumerate(attempt.positions):
        is_in_time = goal.moves is None or attempt.count_at(at) <= goal.moves
        if is_in_time and is_there(encode(position)):
            verdict = yield from _verdict(known, position)
            return Judgement("solved" if verdict == "winnable" else verdict, [])
    position, played = attempt.positions[-1], attempt.count_at(len(attempt.turns))
    verdict = yield from _verdict(known, position)
    if verdict != "winnable":
        return Judgement(verdict, [])
    if goal.moves is not None:
        return (yield from _in_time(known, position, is_there, goal.moves - played))
    if goal.kind == "survive" and played and (yield from is_calm(known, position)):
        return Judgement("solved", [])
    yield from known.shorten(position, USUAL_BUDGET)
    known.vouch_for(position)
    return Judgement("open", known.line(position))


def _verdict(known: Knowledge, position: Position) -> Generator[int, None, Verdict]:
    yield from known.probe(position, USUAL_BUDGET)
    return known.verdict(position)


def _in_time(
    known: Knowledge, position: Position, is_there: Callable[[bytes], bool], left: int
) -> Generator[int, None, Judgement]:
    verdicts = set()
    for line in ways(position, is_there, left):
        yield 0
        if line is not None:
            verdicts.add((yield from _verdict(known, rules.replay(position, line)[0])))
            if "winnable" in verdicts:
                return Judgement("open", line)
    if verdicts:
        return Judgement("unknown" if "unknown" in verdicts else "costly", [])
    late = ways(position, is_there, max(left, 0) + 3)
    for _, line in zip(range(_MOST_SLICES_LATE), late, strict=False):
        yield 0
        if line is not None:
            return Judgement("slow", line)
    return Judgement("slow", [])
