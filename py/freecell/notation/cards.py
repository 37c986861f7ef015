"""Cards as people write them: `TH`, `10h`, or with a suit symbol."""

import re
from typing import Final

from freecell.cards import DECK, Card

_SUIT_SYMBOLS: Final = str.maketrans("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS")
_BY_CODE: Final = {str(card): card for card in DECK}
_CARD: Final = "(?:10|[2-9ATJQK])[CDHS]"


def read_card(word: str) -> Card | None:
    return _BY_CODE.get(with_suit_letters(word).upper().replace("10", "T"))


def with_suit_letters(text: str) -> str:
    return text.translate(_SUIT_SYMBOLS)


def split_cards(word: str) -> list[str]:
    """Cards written with nothing between them, apart; any other word as it is."""
    return re.findall(f"(?i){_CARD}", word) if re.fullmatch(f"(?i)(?:{_CARD})+", word) else [word]
