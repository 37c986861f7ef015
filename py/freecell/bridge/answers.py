"""Questions that need a search. Each carries its game, so none depends on the table."""

from collections.abc import Callable, Generator
from typing import Final

from freecell.bridge import protocol
from freecell.bridge.protocol import Dealt, DealVerdict, GameRecord, Standing, WayBack
from freecell.bridge.questions import Answering
from freecell.bridge.view import record_data, step_data
from freecell.census.table import shipped_bounds
from freecell.coach import hindsight, openings
from freecell.coach.aims import first_aim
from freecell.coach.hindsight import Attempt
from freecell.coach.knowledge import LARGEST_BUDGET, USUAL_BUDGET, Knowledge, Thinking
from freecell.coach.review import Review
from freecell.dealer import winnable_deal, within_reach
from freecell.game import Game
from freecell.position import Position
from freecell.solver.search import Verdict
from freecell.variants import Variant

_RECENT_TURNS: Final = 100


class Answers:
    def __init__(self, replay: Callable[[GameRecord], Game]) -> None:
        self._replay = replay
        self._latest: tuple[Position, Knowledge] | None = None

    def by_name(self) -> dict[str, Callable[..., Answering]]:
        return {
            "verdict": self.verdict,
            "hint": self.hint,
            "wayBack": self.way_back,
            "dealVerdict": self.deal_verdict,
            "savedVerdict": self.saved_verdict,
            "rematch": self.rematch,
            "par": self.par,
            "review": self.review,
            "newDeal": new_deal,
        }

    def verdict(self, record: GameRecord, longer: bool = False) -> Generator[float, None, Standing]:
        game, known = self._study(record)
        yield from _with_progress(known.decide, game.position, longer)
        return _standing(known, game, longer)

    def hint(self, record: GameRecord, longer: bool = False) -> Generator[float, None, Standing]:
        game, known = self._study(record)
        position, cursor = game.position, game.cursor
        yield from _with_progress(known.shorten, position, longer)
        standing = _standing(known, game, longer)
        if line := known.line(position):
            aim = first_aim(position, line)
            game.add_line(line)
            game.seek(cursor)
            standing["advice"] = {
                "aim": aim.kind,
                "subject": aim.subject,
                "move": step_data(position, line[0]),
                "length": known.length(position) or 0,
                "line": record_data(game),
            }
        return standing

    def way_back(self, record: GameRecord) -> Generator[int, None, WayBack]:
        """The last turn known to be winnable, and the move after it if that is proved to lose."""
        game, known = self._study(record)
        attempt = Attempt.of(game)
        at = yield from hindsight.last_winnable(known, attempt, USUAL_BUDGET)
        losing = hindsight.losing_turn(known, attempt)
        return {
            "cursor": None if at is None else attempt.first_cursor + at,
            "losingMove": None if losing is None else _played(attempt, losing),
            "dealVerdict": known.verdict(game.start),
        }

    def deal_verdict(self, record: GameRecord) -> Generator[int, None, DealVerdict]:
        """Whether the deal itself can be won; and if not, whether one more cell would do."""
        game, known = self._study(record)
        yield from known.decide(game.start, USUAL_BUDGET)
        found = known.verdict(game.start)
        cells = (yield from openings.wins_with(game.start, +1)) if found == "lost" else None
        return {"verdict": found, "winsWithCells": cells}

    def saved_verdict(self, record: GameRecord) -> Generator[int, None, Verdict]:
        """Whether a deal can be won, without displacing what is known of the one being played."""
        game = self._replay(record)
        known = _from_census(game)
        yield from known.decide(game.start, USUAL_BUDGET)
        return known.verdict(game.start)

    def rematch(self, record: GameRecord) -> Generator[int, None, int | None]:
        """One cell fewer, if the solver can win this deal so."""
        game = self._replay(record)
        bounds = shipped_bounds(game.start.variant.name, game.number)
        if bounds and game.start.variant.cells <= bounds.low:
            return None
        return (yield from openings.wins_with(game.start, -1))

    def par(self, record: GameRecord) -> Generator[int, None, int | None]:
        return (yield from openings.par(self._replay(record).start))

    def review(
        self, record: GameRecord
    ) -> Generator[protocol.Review | None, None, protocol.Review]:
        game, known = self._study(record)
        attempt = Attempt.of(game)
        review = Review(known, attempt)
        for is_news in review.work():
            yield _review_data(review, attempt) if is_news else None
        return _review_data(review, attempt)

    def _study(self, record: GameRecord) -> tuple[Game, Knowledge]:
        """The game, and what is known of its deal. Only the latest deal is remembered."""
        game = self._replay(record)
        if not self._latest or self._latest[0] != game.start:
            self._latest = game.start, _from_census(game)
        known = self._latest[1]
        if known.verdict(game.position) == "unknown":
            hindsight.spread_loss(known, [game.start, *Attempt.of(game).positions[-_RECENT_TURNS:]])
        return game, known


def new_deal(
    variant: str, cells: int, limit: str, seed: int, difficulty: str | None = None
) -> Generator[int, None, Dealt | None]:
    chosen = Variant.named(variant, cells, limit)
    number = yield from winnable_deal(chosen, seed, difficulty)
    level = within_reach(chosen, difficulty) if difficulty else None
    return None if number is None else {"number": number, "difficulty": level}


def _from_census(game: Game) -> Knowledge:
    known, variant = Knowledge(), game.start.variant
    bounds = shipped_bounds(variant.name, game.number)
    if bounds and variant.cells < bounds.low:
        known.learn_loss(game.start)
    return known


def _with_progress(
    search: Callable[[Position, int], Thinking], position: Position, longer: bool
) -> Generator[float, None, None]:
    budget = LARGEST_BUDGET if longer else USUAL_BUDGET
    for positions in search(position, budget):
        yield round(min(positions / budget, 1), 2)


def _standing(known: Knowledge, game: Game, longer: bool) -> Standing:
    verdict = known.verdict(game.position)
    return {
        "verdict": verdict,
        "dealVerdict": known.verdict(game.start),
        "canThinkLonger": verdict == "unknown" and not longer,
    }


def _played(attempt: Attempt, at: int) -> protocol.Step:
    return step_data(attempt.positions[at], attempt.turns[at].moves[0])


def _review_data(review: Review, attempt: Attempt) -> protocol.Review:
    return {
        "moves": attempt.count_at(len(attempt.turns)),
        "par": review.par,
        "points": [
            {
                "cursor": attempt.first_cursor + at,
                "needed": point.needed if point else None,
                "verdict": point.verdict if point else None,
            }
            for at, point in enumerate(review.points)
        ],
        "turns": [
            {
                "index": at,
                "cost": cost,
                "played": _played(attempt, at),
                "better": step_data(attempt.positions[at], better),
            }
            for at, cost, better in review.turns
        ],
    }
