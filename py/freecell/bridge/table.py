"""The game on the table, and the requests that change it. Each returns a whole view."""

from typing import NamedTuple

from freecell import rules
from freecell.bridge.catalogue import opening
from freecell.bridge.view import Data, moves_by_card, steps_data, view_of
from freecell.cards import Card
from freecell.census.table import shipped_bounds
from freecell.coach.knowledge import Knowledge
from freecell.coach.shortcuts import by_preference, put_away
from freecell.deals import deal
from freecell.errors import FreeCellError, IllegalMoveError, NotationError, RecordError, quoted
from freecell.game import Game
from freecell.notation.addresses import write_address
from freecell.notation.boards import write_board
from freecell.notation.cards import read_card
from freecell.notation.moves import read_move, read_moves, whole_limit, write_moves
from freecell.position import Move, Position, is_column
from freecell.record import from_record, to_record
from freecell.variants import HOME

AWAY = "away"  # as a target: home, or else a free cell


class _Tap(NamedTuple):
    card: Card
    position: Position  # before it
    next_best: Move
    can_be_changed: bool  # by tapping the card where it went


class Table:
    def __init__(self) -> None:
        self.game = Game(deal(1), 1)
        self.known = Knowledge()
        self.changes = 0  # lets a question tell that its position has left the table
        self._tap: _Tap | None = None

    def load(self, record: object) -> Data:
        game = from_record(record)
        if game.start != self.game.start:
            self.known = Knowledge()
        self.game = game
        variant = game.start.variant
        bounds = shipped_bounds(variant.name, game.number)
        if bounds and variant.cells < bounds.low:
            self.known.learn_loss(game.start)
        return self._changed("load")

    def move(self, target: str, autoplay: bool, card: str | None = None, source: str = "") -> Data:
        """Move `card` and what lies on it; or, given only a `source`, as much of it as fits."""
        position = self.game.position
        if card is None:
            return self._play(self._from_pile(source, target), autoplay)
        head = self._card(card)
        source, covering = position.locate(head)
        if target == AWAY:
            return self._play(self._away(source, covering + 1), autoplay)
        return self._play(Move(source, target, covering + 1), autoplay)

    def tap(self, card: str, autoplay: bool) -> Data:
        """Send a card to its best place; tapped again, or after an undo, to its next best."""
        head, last = self._card(card), self._tap
        if last and last.card == head and last.can_be_changed:
            self.game.undo()
        position = self.game.position
        places = by_preference(position, moves_by_card(position).get(head, []))
        if not places:
            source, covering = position.locate(head)
            is_free = source != HOME and covering < rules.run_length(
                position.variant, position.pile(source)
            )
            reason = rules.refusal(position, Move(source, HOME, covering + 1))
            raise IllegalMoveError(f"The {head.name} has nowhere to go." if is_free else reason)
        is_again = last and (last.card, last.position) == (head, position)
        choice = places.index(last.next_best) if last and is_again else 0
        view = self._play(places[choice], autoplay)
        # After autoplay the table is another one, and a second tap is a move of its own.
        can_be_changed = len(places) > 1 and len(view["steps"]) == 1
        self._tap = _Tap(head, position, places[(choice + 1) % len(places)], can_be_changed)
        if can_be_changed:
            view["legal"]["tap"].pop(card, None)
        return view

    def undo(self) -> Data:
        if not self.game.undo():
            raise FreeCellError("There is nothing to undo.")
        return self._changed("undo", self._steps_of_turn(self.game.cursor))

    def redo(self) -> Data:
        if not self.game.redo():
            raise FreeCellError("There is nothing to redo.")
        return self._changed("redo", self._steps_of_turn(self.game.cursor - 1))

    def seek(self, cursor: int) -> Data:
        if not self.game.seek(cursor):
            raise FreeCellError("That turn is no longer part of this game.")
        return self._changed("seek")

    def restart(self) -> Data:
        if not self.game.restart():
            raise FreeCellError("The cards are already as they were dealt.")
        return self._changed("restart")

    def set_limit(self, limit: str) -> Data:
        try:
            return self.load({**to_record(self.game), "limit": limit}) | {"cause": "limit"}
        except RecordError as error:
            raise FreeCellError(
                "This game has moved a longer run than that, so the limit starts with the next."
            ) from error

    def follow_line(self) -> Data:
        """Lay the known win from here out as turns to redo."""
        line, cursor = self.known.line(self.game.position), self.game.cursor
        if not line:
            raise FreeCellError("No win is known from here.")
        self.game.add_line(line)
        self.game.seek(cursor)
        return self._changed("line")

    def read_solution(self, text: str) -> Data:
        """A pasted line for this deal, as a game to open."""
        moves = read_moves(self.game.start, text)
        if not moves:
            raise NotationError("There are no moves there. A solution looks like 3a 32 7b 3c.")
        return opening(self.game.start, self.game.number, moves)

    def share(self) -> Data:
        game, line = self.game, self.game.line()
        words = write_moves(game.start, line)
        return {
            "deal": write_address(game.start, game.number),
            "position": write_address(game.position, None),
            "game": write_address(game.start, game.number, line),
            "board": write_board(game.position),
            "moves": "".join(" ".join(words[at:][:10]) + "\n" for at in range(0, len(words), 10)),
        }

    def _card(self, code: str) -> Card:
        card = read_card(code)
        if card is None:
            raise NotationError(f"{quoted(code)} is not a card.")
        return card

    def _from_pile(self, source: str, target: str) -> Move:
        if target == AWAY:
            return self._away(source, 1)
        return read_move(self.game.position, source + target, whole_limit)

    def _away(self, source: str, size: int) -> Move:
        position = self.game.position
        moves = [m for m in rules.legal_moves(position) if (m.source, m.size) == (source, size)]
        if move := put_away(moves):
            return move
        reason = rules.refusal(position, Move(source, HOME, size))
        if size == 1 and is_column(source) and position.pile(source):
            reason = f"{reason} There is no free cell for it."
        raise IllegalMoveError(reason)

    def _play(self, move: Move, autoplay: bool) -> Data:
        self.game.play(move, autoplay=autoplay)
        return self._changed("move", self._steps_of_turn(self.game.cursor - 1))

    def _steps_of_turn(self, index: int) -> list[Data]:
        return steps_data(self.game.position_at(index), self.game.turns[index].moves)

    def _changed(self, cause: str, steps: list[Data] | None = None) -> Data:
        self.changes += 1
        self.known.forget_search()
        view = {**view_of(self.game), "cause": cause, "steps": steps or []}
        if self._tap and cause == "undo" and self._tap.position == self.game.position:
            self._tap = self._tap._replace(can_be_changed=False)
            view["legal"]["tap"][str(self._tap.card)] = self._tap.next_best.target
        else:
            self._tap = None
        return view
