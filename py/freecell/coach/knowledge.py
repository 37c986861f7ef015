"""What has been proved about the positions of one game, and the searches that prove more."""

from collections.abc import Generator, Sequence
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from freecell import rules
from freecell.position import Move, Position
from freecell.solver.lines import move_of, step_of
from freecell.solver.search import EFFORTS, Search, Verdict
from freecell.solver.states import encode

SLICE: Final = 48  # positions between chances to do something else: a few milliseconds
USUAL_BUDGET: Final = 80_000
# The most for one search in the page, which keeps it within 200 MB.
LARGEST_BUDGET: Final = 600_000

# Yields how many positions it has searched.
Thinking = Generator[int, None, None]

_QUALITY: Final = {effort: rank for rank, effort in enumerate(EFFORTS)}


class _Way(NamedTuple):
    """The start of the shortest win known from a position."""

    length: int
    moves: int  # with those that count nothing
    step: int


class Knowledge:
    """Positions that differ only in which cell or column holds what share their entry.

    A way is only replaced by a shorter one, and always leads to a position with a shorter way
    still. So following ways wins, and cannot loop.
    """

    def __init__(self) -> None:
        self._ways: dict[bytes, _Way] = {}
        self._quality: dict[bytes, int] = {}  # the highest effort spent on or through a position
        self._lost: set[bytes] = set()
        self._searches: WeakValueDictionary[tuple[Position, str], Search] = WeakValueDictionary()
        self._paused: Search | None = None

    def verdict(self, position: Position) -> Verdict:
        state = encode(position)
        if position.is_won or state in self._ways:
            return "winnable"
        return "lost" if state in self._lost else "unknown"

    def length(self, position: Position) -> int | None:
        """What the shortest known win from `position` counts."""
        way = self._ways.get(encode(position))
        return way.length if way else 0 if position.is_won else None

    def line(self, position: Position) -> list[Move]:
        """The shortest known win; empty if none is known."""
        moves = []
        while way := self._ways.get(encode(position)):
            moves.append(move_of(position, way.step))
            position = rules.play(position, moves[-1])
        return moves

    def learn_loss(self, position: Position) -> None:
        self._lost.add(encode(position))

    def learn_line(self, start: Position, moves: Sequence[Move], effort: str = "quick") -> None:
        """Take in moves that lead to a win, or to a position with a known one."""
        positions = [start]
        for move in moves:
            positions.append(rules.play(positions[-1], move))
        end = positions.pop()
        way = _Way(0, 0, 0) if end.is_won else self._ways.get(encode(end))
        if way is None:
            return
        for position, move in zip(reversed(positions), reversed(moves), strict=True):
            state, cost = encode(position), rules.move_cost(position, move)
            way = _Way(way.length + cost, way.moves + 1, step_of(position, move))
            way = self._ways[state] = min(self._ways.get(state, way), way, key=lambda w: w[:2])
            self._quality[state] = max(self._quality.get(state, 0), _QUALITY[effort])

    def decide(self, position: Position, budget: int) -> Thinking:
        """Search until the verdict is known, or `budget` positions are spent."""
        # A hint is often asked next, and carries on with this same search.
        search = self._search(position, "short")
        while self.verdict(position) == "unknown" and search.positions < budget:
            yield self._advance(position, search, "short")
        self._keep_if_open(position, search)

    def shorten(self, position: Position, budget: int, effort: str = "short") -> Thinking:
        """As `decide`, and then on until the win is as short as `effort` makes it."""
        state, search = encode(position), self._search(position, effort)
        while state not in self._lost and self._quality.get(state, 0) < _QUALITY[effort]:
            is_open = search.solution.verdict == "unknown"
            if position.is_won or search.is_done:
                break
            if is_open and search.positions >= budget:
                # A win that a longer search found must do, here and all along it.
                self.learn_line(position, self.line(position), effort)
                break
            yield self._advance(position, search, effort)
        self._keep_if_open(position, search)

    def forget_search(self) -> None:
        """Give back the memory of the last search that ran out of budget."""
        self._paused = None

    def _search(self, position: Position, effort: str) -> Search:
        search = self._searches.setdefault((position, effort), Search(position, effort))
        if search is not self._paused:
            self.forget_search()
        return search

    def _keep_if_open(self, position: Position, search: Search) -> None:
        # Kept so that thinking longer goes on from here.
        if self.verdict(position) == "unknown":
            self._paused = search
        elif self._paused is search:
            self._paused = None

    def _advance(self, position: Position, search: Search, effort: str) -> int:
        search.advance(SLICE)
        found = search.solution
        if found.verdict == "lost":
            self.learn_loss(position)
        elif found.verdict == "winnable" and search.is_done:
            self.learn_line(position, found.moves, effort)
        elif found.verdict == "winnable" and self.verdict(position) == "unknown":
            self.learn_line(position, found.moves)
        return search.positions
