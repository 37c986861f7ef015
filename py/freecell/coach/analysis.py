"""Every move of a position, judged."""

from typing import Final, NamedTuple

from freecell import rules
from freecell.coach.knowledge import Knowledge, Thinking
from freecell.coach.turns import Play, choices
from freecell.position import Position
from freecell.solver.search import Verdict

_FIRST_LOOK: Final = 2_000


class Judged(NamedTuple):
    play: Play
    verdict: Verdict
    length: int | None  # of the shortest win known that starts with it


class Analysis:
    def __init__(self, known: Knowledge, position: Position) -> None:
        self._known = known
        self._position = position
        self._is_at_rest = not rules.homeward_move(position, only_safe=True)
        self.plays = choices(position)

    def judged(self) -> list[Judged]:
        """Wins first, the shortest leading; losses last."""
        found = []
        for play in self.plays:
            rest = self._known.length(play.after)
            length = None if rest is None else play.cost + rest
            found.append(Judged(play, self._known.verdict(play.after), length))
        order = ["winnable", "unknown", "lost"]
        return sorted(found, key=lambda each: (order.index(each.verdict), each.length or 0))

    def decide(self, budget: int) -> Thinking:
        """The easy ones first, so that one hard move does not hold up the rest."""
        known = self._known
        for allowed in sorted({min(budget, _FIRST_LOOK), budget}):
            for play in self.plays:
                if known.verdict(self._position) == "lost":
                    known.learn_loss(play.after)
                yield from known.probe(play.after, allowed)
                self._learn(play)

    def shorten(self, budget: int) -> Thinking:
        for play in self.plays:
            if self._known.verdict(play.after) == "winnable":
                yield from self._known.shorten(play.after, budget)
                self._learn(play)

    def _learn(self, play: Play) -> None:
        # Not from a position with safe cards still to go: a known way plays those first.
        if self._known.verdict(play.after) == "winnable" and self._is_at_rest:
            self._known.learn_line(self._position, [play.move, *play.automatic])
