"""The solver's own positions: one short `bytes` each, cheap to hash, compare and keep.

A state is the four foundation ranks as digits, the cards in cells, and then each column that
has cards, every part followed by a space. A card is one byte. Cells and columns are sorted, so
positions that differ only in their order are one state.

A step is a move as one number: the card that heads what moves, and the card it lands on or one
of the three `TO_` places.
"""

from typing import Final

from freecell.cards import DECK, KING, OPPOSITE_SUITS, TWIN_SUIT
from freecell.position import Position
from freecell.rules import builds_on
from freecell.variants import Variant

CARD_ZERO: Final = 64  # the byte of the ace of clubs; a multiple of 4 keeps suit = byte & 3
RANK_ZERO: Final = 48
SPACE: Final = 32
HOME_SIZE: Final = 4
FIRST_KING: Final = CARD_ZERO + 48
WON: Final = bytes([RANK_ZERO + KING] * HOME_SIZE) + b" "

STEP_SHIFT: Final = 7
ONTO_MASK: Final = 127
TO_HOME: Final = 1
TO_CELL: Final = 2
TO_EMPTY: Final = 3

ALONE: Final = [bytes([code]) for code in range(256)]


def encode(position: Position) -> bytes:
    head = [RANK_ZERO + rank for rank in position.foundations]
    head += [CARD_ZERO + card for card in position.cells if card]
    columns = [bytes(CARD_ZERO + card for card in column) for column in position.columns]
    return in_order(b" ".join([bytes(head), *columns, b""]))


def in_order(state: bytes) -> bytes:
    parts = state.split()
    head = parts[0]
    if len(head) > HOME_SIZE + 1:
        parts[0] = head[:HOME_SIZE] + bytes(sorted(head[HOME_SIZE:]))
    parts.sort()  # digits sort before cards, so the head stays first
    parts.append(b"")
    return b" ".join(parts)


def parents_by_card(variant: Variant) -> list[bytes]:
    """For each card's byte, the cards that it builds on."""
    parents = [b""] * CARD_ZERO
    for card in DECK:
        next_rank = DECK[card.rank * 4 :][:4]
        parents.append(bytes(CARD_ZERO + u for u in next_rank if builds_on(variant, card, u)))
    return parents


class Reach:
    """A variant's rules as tables: where a card goes, and how many cards may move."""

    def __init__(self, variant: Variant) -> None:
        self.parents = parents_by_card(variant)
        self.filler = FIRST_KING if variant.kings_only else 0  # the lowest for an empty column
        self.limits = [  # by empty columns, then free cells
            [variant.run_limit(free, empty) for free in range(variant.cells + 1)]
            for empty in range(variant.columns + 1)
        ]


class Homeward:
    """What may go home, and what goes by itself, given the foundations.

    With `eager`, a card also goes by itself when both opposite foundations are within two ranks
    and the other suit of its colour is within three. Whatever could lie on it can then go home
    as well, so no win is lost; but such a move counts one, so only verdicts use it.
    """

    def __init__(self, home: bytes, in_suit: bool, eager: bool) -> None:
        self.after: dict[int, bytes] = {}  # by card that can go home: the foundations it leaves
        automatic: list[int] = []
        for suit in range(HOME_SIZE):
            reached = home[suit]
            if reached == RANK_ZERO + KING:
                continue
            card = CARD_ZERO + (reached - RANK_ZERO) * 4 + suit
            self.after[card] = home[:suit] + ALONE[reached + 1] + home[suit + 1 :]
            first, second = OPPOSITE_SUITS[suit]
            lead = reached - min(home[first], home[second])
            is_safe = in_suit or lead <= 0 or reached <= RANK_ZERO + 1
            if is_safe or (eager and lead == 1 and reached - home[TWIN_SUIT[suit]] <= 2):
                automatic.append(card)
        self.automatic = automatic


class Mover:
    """Plays steps on states, with autoplay folded in."""

    def __init__(self, in_suit: bool, eager: bool) -> None:
        self._in_suit = in_suit
        self._eager = eager
        self._homeward: dict[bytes, Homeward] = {}

    def homeward(self, home: bytes) -> Homeward:
        found = self._homeward.get(home)
        if found is None:
            found = self._homeward[home] = Homeward(home, self._in_suit, self._eager)
        return found

    def play(self, state: bytes, step: int) -> bytes:
        card, onto = step >> STEP_SHIFT, step & ONTO_MASK
        at = state.index(card)
        in_cell = at < state.index(SPACE)
        end = at + 1 if in_cell else state.index(SPACE, at)
        uncovered, run = state[at - 1], state[at:end]
        rest = state[:at] + state[end:]
        homeward = self.homeward(state[:HOME_SIZE])
        if onto == TO_HOME:
            return self.autoplay(homeward.after[card] + rest[HOME_SIZE:])
        if onto == TO_CELL:
            state = rest[:HOME_SIZE] + run + rest[HOME_SIZE:]
        elif onto == TO_EMPTY:
            state = rest + run + b" "
        else:
            at = rest.index(onto) + 1
            state = rest[:at] + run + rest[at:]
        if uncovered in homeward.automatic:
            return self.autoplay(state)
        # Columns sort by their buried card, which a move between two of them seldom changes.
        return state if onto >= CARD_ZERO and uncovered != SPACE else in_order(state)

    def autoplay(self, state: bytes) -> bytes:
        """`state` after autoplay, in order."""
        while True:
            homeward = self.homeward(state[:HOME_SIZE])
            for card in homeward.automatic:
                at = state.index(card)
                if state[at + 1] == SPACE or at < state.index(SPACE):
                    state = homeward.after[card] + state[HOME_SIZE:at] + state[at + 1 :]
                    break
            else:
                return in_order(state)
