"""What has been proved about the positions of one deal, and the searches that prove more."""

from collections.abc import Generator, Sequence
from itertools import islice
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from freecell import rules
from freecell.position import Move, Position
from freecell.solver.lines import move_of, step_of
from freecell.solver.probe import Prober
from freecell.solver.search import Search, Verdict
from freecell.solver.states import WON, encode
from freecell.variants import Variant

SLICE: Final = 48  # positions between chances to do something else: a few milliseconds
USUAL_BUDGET: Final = 80_000
# The most for one search in the page, which keeps it within 200 MB.
LARGEST_BUDGET: Final = 600_000

# Yields how many positions it has searched.
Thinking = Generator[int, None, None]


class _Way(NamedTuple):
    """The start of the shortest win known from a position."""

    length: int
    moves: int  # with those that count nothing
    step: int


class Knowledge:
    """Positions that differ only in which cell or column holds what share their entry.

    A way is never replaced by a longer one, and always leads to a position with a shorter way
    still. So following ways wins, and cannot loop. Every way plays safe cards home at once.
    """

    def __init__(self, variant: Variant) -> None:
        self._ways = {WON: _Way(0, 0, 0)}
        self._lost: set[bytes] = set()
        self._searched: set[tuple[bytes, str]] = set()  # with the effort spent on it
        self._prober = Prober(variant, self._ways)
        self._searches: WeakValueDictionary[tuple[Position, str, bool], Search] = (
            WeakValueDictionary()
        )
        self._paused: Search | None = None

    def verdict(self, position: Position) -> Verdict:
        state = encode(position)
        return "winnable" if state in self._ways else "lost" if state in self._lost else "unknown"

    def length(self, position: Position) -> int | None:
        """What the shortest known win from `position` counts."""
        way = self._ways.get(encode(position))
        return way.length if way else None

    def line(self, position: Position) -> list[Move]:
        """The shortest known win; empty if none is known."""
        moves = []
        while (way := self._ways.get(encode(position))) and way.moves:
            moves.append(move_of(position, way.step))
            position = rules.play(position, moves[-1])
        return moves

    def learn_loss(self, position: Position) -> None:
        self._lost.add(encode(position))

    def learn_line(self, start: Position, moves: Sequence[Move], *, insist: bool = False) -> None:
        """Take in moves that lead to a known win. With `insist`, they replace one as short."""
        positions = [start]
        for move in moves:
            positions.append(rules.play(positions[-1], move))
        way = self._ways[encode(positions.pop())]
        for position, move in zip(reversed(positions), reversed(moves), strict=True):
            state, cost = encode(position), rules.move_cost(position, move)
            way = _Way(way.length + cost, way.moves + 1, step_of(position, move))
            known = self._ways.get(state)
            if known and (known[:2] < way[:2] or (known[:2] == way[:2] and not insist)):
                way = known
            self._ways[state] = way

    def probe(self, position: Position, budget: int) -> Thinking:
        """As `decide`, and sooner near what is known; but it cannot be taken up again."""
        outcome: list[list[Move] | None] = []

        def work() -> Generator[None, None, None]:
            outcome.append((yield from self._prober.probe(position)))

        working, spent = work(), 0
        while self.verdict(position) == "unknown" and spent < budget:
            spent += sum(1 for _ in islice(working, SLICE))
            for moves in outcome:
                if moves is None:
                    self.learn_loss(position)
                else:
                    self.learn_line(position, moves)
            yield spent

    def decide(self, position: Position, budget: int) -> Thinking:
        """Search until the verdict is known, or `budget` positions are spent."""
        # A hint is often asked next, and carries on with this same search.
        if self.verdict(position) != "unknown":
            return
        search = self._search(position, "short")
        while self.verdict(position) == "unknown" and search.positions < budget:
            yield self._advance(position, search, "short")
        self._keep_if_open(position, search)

    def shorten(
        self, position: Position, budget: int, effort: str = "short", to_beat: int | None = None
    ) -> Thinking:
        """As `decide`, and then on until the win is as short as `effort` makes it.

        `to_beat` is the length of a win that is known elsewhere.
        """
        state = encode(position)
        to_beat = self.length(position) if state in self._ways else to_beat
        search = self._search(position, effort, to_beat)
        while state not in self._lost and (state, effort) not in self._searched:
            if to_beat is None and not search.solution.moves and search.positions >= budget:
                break
            yield self._advance(position, search, effort)
        self._keep_if_open(position, search)

    def vouch_for(self, position: Position) -> None:
        """The known win from here is short already: a hint along it need not wait for a search."""
        for move in self.line(position):
            self._searched.add((encode(position), "short"))
            position = rules.play(position, move)

    def _search(self, position: Position, effort: str, to_beat: int | None = None) -> Search:
        key = position, effort, to_beat is None
        search = self._searches.setdefault(key, Search(position, effort, to_beat))
        if search is not self._paused and to_beat is None:
            self._paused = None  # two large searches would be too much memory
        return search

    def _keep_if_open(self, position: Position, search: Search) -> None:
        # Kept so that thinking longer goes on from here.
        if self.verdict(position) == "unknown" and not search.is_done:
            self._paused = search
        elif self._paused is search:
            self._paused = None

    def _advance(self, position: Position, search: Search, effort: str) -> int:
        search.advance(SLICE)
        found = search.solution
        if found.verdict == "lost":
            self.learn_loss(position)
        elif found.verdict == "winnable" and (
            search.is_done or self.verdict(position) == "unknown"
        ):
            self.learn_line(position, found.moves)
        if search.is_done:
            self._searched |= {(encode(position), each) for each in ("short", effort)}
        return search.positions
