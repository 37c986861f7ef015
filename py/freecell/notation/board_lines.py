"""One line of a written board: what kind it is, and the cards on it."""

import re
from itertools import pairwise
from math import gcd
from typing import Final, NamedTuple

from freecell.cards import RANKS, SUITS, Card
from freecell.errors import NotationError
from freecell.notation.cards import read_card, split_cards, with_suit_letters
from freecell.reasons import Reason, shown

_LABELS: Final = (
    ("foundations", r"(foundations?|founds?|decks?|home)\s*:"),
    ("cells", r"(free ?cells?|fc|cells?)\s*:"),
    ("column", r"((col(umn)?|cascade)? ?[0-9]{1,2})?\s*:"),
)
_SEPARATORS: Final = r"[\s,;|]+"
_GAPS: Final = ("-", "--", "_", "__", "*", ".", "..")
_CELL_WIDTH: Final = 4  # fc-solve prints each cell, blank or not, in this many characters


class Line(NamedTuple):
    number: int
    kind: str  # foundations, cells, column, bare (no label), blank, or comment
    body: str

    @property
    def words(self) -> list[str]:
        found = re.split(_SEPARATORS, self.body)
        return [part for word in found if word for part in split_cards(word)]

    @property
    def is_title(self) -> bool:
        """Whether this is prose (`Game #617`) rather than cards, even mistyped ones."""
        words = self.words
        return self.kind == "bare" and 2 * sum(bool(read_card(w)) for w in words) < len(words)

    def fault(self, reason: Reason) -> NotationError:
        return NotationError(Reason("on-line", line=self.number, reason=reason))

    def cards(self) -> list[Card]:
        return [card for word in self.words if (card := self._slot(word))]

    def slots(self) -> list[Card | None]:
        """The cards in their places, with None for each gap, where gaps are marked somehow."""
        for delimiter in ",;\t":
            fields = [field.strip() for field in self.body.split(delimiter)]
            if len(fields) > 1 and not any(re.search(_SEPARATORS, field) for field in fields):
                labelled = self.kind == "cells" and not fields[0] and delimiter == "\t"
                return [self._slot(field) for field in fields[labelled:]]
        body = self.body.rstrip()
        if self.kind == "cells" and re.fullmatch(r"( {4}|  [^ ]{2}| [^ ]{3})+", body):
            starts = range(0, len(body), _CELL_WIDTH)
            return [self._slot(body[start : start + _CELL_WIDTH].strip()) for start in starts]
        return [self._slot(word) for word in self.words]

    def _slot(self, word: str) -> Card | None:
        if not word or word in _GAPS:
            return None
        card = read_card(word)
        if card is None:
            raise self.fault(Reason("not-a-card", text=shown(word)))
        return card

    def foundations(self) -> tuple[int, ...]:
        """The rank reached by each suit, from `H-5` or from the top card, `5H`."""
        reached: dict[int, int] = {}
        for word in self.words:
            if word in _GAPS:
                continue
            suit, rank = self._foundation(word)
            if suit in reached:
                raise self.fault(Reason("foundation-twice", suit=SUITS[suit]))
            reached[suit] = rank
        return tuple(reached.get(suit, 0) for suit in range(len(SUITS)))

    def _foundation(self, word: str) -> tuple[int, int]:
        if card := read_card(word):
            return card.suit, card.rank
        found = re.fullmatch("([CDHS])-(1[0-3]|[0-9ATJQK])", word.upper())
        if not found:
            raise self.fault(Reason("not-a-foundation", text=shown(word)))
        rank = int(found[2]) if found[2].isdigit() else RANKS.index(found[2]) + 1
        return SUITS.index(found[1]), rank


def with_gaps_marked(lines: list[Line]) -> list[Line] | None:
    """Rows lined up by spaces, rewritten with `-` under the columns that have ended.

    None unless the cards sit on a grid that has gaps, and never a card below one.
    """
    if any(line.kind != "bare" or re.search("[,;|\t]", line.body) for line in lines):
        return None
    words = [list(re.finditer(r"\S+", line.body)) for line in lines]
    for edge in (re.Match.start, re.Match.end):  # a 10 may stick out at either side
        left = min((edge(word) for row in words for word in row), default=0)
        pitch = gcd(*(edge(word) - left for row in words for word in row))
        if pitch < len("7D "):
            continue
        rows = [{(edge(word) - left) // pitch: word[0] for word in row} for row in words]
        hangs = all(lower.keys() <= upper.keys() for upper, lower in pairwise(rows))
        if hangs and any(max(row) >= len(row) for row in rows):
            return [
                line._replace(body=" ".join(row.get(at, "-") for at in range(max(row) + 1)))
                for line, row in zip(lines, rows, strict=True)
            ]
    return None


def classify(number: int, text: str) -> Line:
    # Spreadsheets quote their fields, and chat programs fence what is pasted.
    text = re.sub("[\"'\u201c\u201d]", "", with_suit_letters(text))
    if text.lstrip().startswith(("#", "```")):
        return Line(number, "comment", "")
    for kind, label in _LABELS:
        if found := re.match(f"(?i){label}", text.lstrip()):
            return Line(number, kind, text.lstrip()[found.end() :])
    return Line(number, "bare" if re.sub(_SEPARATORS, "", text) else "blank", text)
