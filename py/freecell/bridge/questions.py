"""The open questions, worked on a slice at a time so that moves never wait for a search."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

from freecell.bridge import answers
from freecell.bridge.table import Table
from freecell.bridge.view import Data
from freecell.errors import FreeCellError


def _position(table: Table) -> object:
    return table.changes


def _deal(table: Table) -> object:
    return table.known


def _nothing(_table: Table) -> object:
    return None


# Each question, and what it is about. It is dropped when that leaves the table.
_QUESTIONS: Final[dict[str, tuple[Callable[..., answers.Answer], Callable[[Table], object]]]] = {
    "verdict": (answers.verdict, _position),
    "hint": (answers.hint, _position),
    "wayBack": (answers.way_back, _position),
    "dealVerdict": (answers.deal_verdict, _deal),
    "rematch": (answers.rematch, _deal),
    "review": (answers.review, _deal),
    "par": (answers.par, _nothing),
    "savedVerdict": (answers.saved_verdict, _nothing),
    "newDeal": (answers.new_deal, _nothing),
}


@dataclass
class _Open:
    priority: int
    work: answers.Answer
    subject: Callable[[Table], object]
    asked_about: object
    progress: Any = None


class Questions:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._open: dict[int, _Open] = {}

    def ask(self, number: int, question: str, priority: int, details: Data) -> None:
        answer, subject = _QUESTIONS[question]
        work = answer(self._table, **details)
        self._open[number] = _Open(priority, work, subject, subject(self._table))

    def cancel(self, number: int) -> None:
        self._open.pop(number, None)

    def work(self) -> Data:
        """Advance the most urgent question by one slice, and report what changed."""
        stale = [n for n, q in self._open.items() if q.subject(self._table) != q.asked_about]
        news: list[Data] = [{"number": number, "dropped": True} for number in stale]
        for number in stale:
            self.cancel(number)
        if self._open:
            number = max(self._open, key=lambda n: (self._open[n].priority, n))
            if report := self._advance(number):
                news.append({"number": number, **report})
        return {"news": news, "isBusy": bool(self._open)}

    def _advance(self, number: int) -> Data | None:
        question = self._open.pop(number)
        try:
            progress = next(question.work)
        except StopIteration as stop:
            return {"answer": stop.value}
        except FreeCellError as error:
            return {"refusal": str(error)}
        self._open[number] = question
        if progress is None or progress == question.progress:
            return None
        question.progress = progress
        return {"progress": progress}
