"""What an exercise asks for, and the shortest ways there."""

from collections.abc import Callable, Generator, Iterator
from typing import Final, Literal, NamedTuple, NotRequired, TypedDict

from freecell.cards import Card
from freecell.coach.knowledge import SLICE, Knowledge
from freecell.coach.turns import choices
from freecell.notation.cards import read_card
from freecell.position import Move, Position
from freecell.solver.bare_space import BareSpace
from freecell.solver.beam import Path
from freecell.solver.lines import Line
from freecell.solver.states import RANK_ZERO, SPACE, WON, encode

GoalKind = Literal["home", "column", "win", "survive"]

# The danger is past when at least this many moves win, and at least this share of them all.
_CALM_MOVES: Final = 4
_CALM_SHARE: Final = 2 / 3
_GLANCE: Final = 2_000  # positions for each of those moves


class GoalData(TypedDict):
    kind: GoalKind
    moves: NotRequired[int]
    card: NotRequired[str]


class Goal(NamedTuple):
    """To get `card` home, to empty one more column, or to win, within `moves` if that is given;
    or to play on until the danger is past. The game must stay winnable throughout."""

    kind: GoalKind
    moves: int | None = None
    card: Card | None = None

    @staticmethod
    def of(data: GoalData) -> "Goal":
        return Goal(data["kind"], data.get("moves"), read_card(data.get("card", "")))

    def test_from(self, start: Position) -> Callable[[bytes], bool]:
        """Whether a state is there. Surviving is met here only by a win; see `is_calm`."""
        if card := self.card:
            return lambda state: state[card.suit] >= RANK_ZERO + card.rank
        if self.kind == "column":
            parts = encode(start).count(SPACE)
            return lambda state: state.count(SPACE) < parts
        return WON.__eq__


def ways(
    position: Position, is_there: Callable[[bytes], bool], most: int
) -> Iterator[list[Move] | None]:
    """The shortest lines to each state that is there and within `most` moves, nearest first.

    A line may lose the game. None comes between them, once for each `SLICE` of the search.
    """
    search = BareSpace(position.variant)
    start = search.mover.autoplay(encode(position))
    came_from: dict[bytes, list[tuple[int, bytes]]] = {start: []}

    def paths_to(state: bytes) -> Iterator[Path]:
        if state == start:
            yield []
        for step, before in came_from[state]:
            yield from ([*path, (step, state)] for path in paths_to(before))

    layer = [start]
    for left in range(most, -1, -1):
        for path in (path for state in filter(is_there, layer) for path in paths_to(state)):
            yield Line(position, start, path, is_whole=False).moves
        reached: dict[bytes, list[tuple[int, bytes]]] = {}
        for tried, state in enumerate(layer if left else (), 1):
            for step in () if is_there(state) else search.steps(state):
                after = search.mover.play(state, step)
                if after not in came_from and (left > 1 or is_there(after)):
                    reached.setdefault(after, []).append((step, state))
            if tried % SLICE == 0:
                yield None
        came_from |= reached
        layer = list(reached)


def is_calm(known: Knowledge, position: Position) -> Generator[int, None, bool]:
    """Whether there are many moves, and most of them are proved to win."""
    plays, wins = choices(position), 0
    needed = max(_CALM_MOVES, _CALM_SHARE * len(plays))
    for tried, play in enumerate(plays):
        if wins >= needed or wins + len(plays) - tried < needed:
            break
        yield from known.probe(play.after, _GLANCE)
        wins += known.verdict(play.after) == "winnable"
    return wins >= needed
