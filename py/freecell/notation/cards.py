"""Cards as people write them: `TH`, `10h`, with a suit symbol on either side, or as one sign."""

import re
from typing import Final

from freecell.cards import DECK, RANKS, SUITS, Card

_SUIT_SYMBOLS: Final = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
# German Bube and Dame; French valet, dame, roi and 1. Beside a letter, a D would be diamonds.
_FOREIGN_RANKS: Final = {"B": "J", "V": "J", "D": "Q", "R": "K", "1": "A"}
_SIGNS: Final = {"S": 0x1F0A0, "H": 0x1F0B0, "D": 0x1F0C0, "C": 0x1F0D0}
_KNIGHT: Final = 12  # Unicode has one between the jack and the queen


def _spellings(card: Card) -> list[str]:
    rank, suit = RANKS[card.rank - 1], SUITS[card.suit]
    ranks = [rank, "10"] if rank == "T" else [rank]
    foreign = [letter for letter, ours in _FOREIGN_RANKS.items() if ours == rank]
    symbols = [symbol for symbol, letter in _SUIT_SYMBOLS.items() if letter == suit]
    pairs = [(each, symbol) for each in ranks + foreign for symbol in symbols]
    sign = chr(_SIGNS[suit] + card.rank + (card.rank >= _KNIGHT))
    return [
        sign,
        *(each + suit for each in ranks),
        *(a + b for p in pairs for a, b in (p, p[::-1])),
    ]


_BY_SPELLING: Final = {spelling: card for card in DECK for spelling in _spellings(card)}
_SYMBOL: Final = f"[{''.join(_SUIT_SYMBOLS)}]"
_RANK: Final = f"(?:10|[{RANKS}{''.join(_FOREIGN_RANKS)}])"
_GLUED: Final = (
    f"(?i)(?:10|[{RANKS}])[CDHS]|{_RANK}{_SYMBOL}|[\U0001f0a1-\U0001f0de]",
    f"(?i){_SYMBOL}{_RANK}",
)


def read_card(word: str, *, suit_letter_first: bool = False) -> Card | None:
    """`H8` is a card only if asked for, since it may as well be the heading of a column."""
    word = word.upper()
    return _BY_SPELLING.get(word[1:] + word[:1] if suit_letter_first else word)


def with_suit_letters(text: str) -> str:
    return text.translate(str.maketrans(_SUIT_SYMBOLS))


def split_cards(word: str) -> list[str]:
    """Cards written with nothing between them, apart; any other word as it is."""
    for card in _GLUED if len(word) > 1 else ():
        if "".join(cards := re.findall(card, word)) == word:
            return cards
    return [word]
