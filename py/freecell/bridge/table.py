"""The game on the table, and the requests that change it. Each returns a whole view."""

from copy import copy
from typing import NamedTuple

from freecell import rules
from freecell.bridge.protocol import AWAY, Cause, GameRecord, Step, View
from freecell.bridge.view import moves_by_card, steps_data, view_of
from freecell.cards import Card
from freecell.coach.shortcuts import by_preference, put_away
from freecell.deals import deal
from freecell.errors import FreeCellError, IllegalMoveError, NotationError, RecordError
from freecell.game import Game
from freecell.notation.cards import read_card
from freecell.notation.moves import read_move, whole_limit
from freecell.position import Move, Position, is_column
from freecell.reasons import Reason, shown
from freecell.record import from_record, to_record
from freecell.variants import HOME


class _Tap(NamedTuple):
    card: Card
    position: Position  # before it
    next_best: Move
    can_be_changed: bool  # by tapping the card where it went


class Table:
    def __init__(self) -> None:
        self.game = Game(deal(1), 1)
        self._tap: _Tap | None = None

    def replay(self, record: GameRecord) -> Game:
        """A game of its own for `record`. Most are the table's, which need no second check."""
        if to_record(self.game) != record:
            return from_record(record)
        game = copy(self.game)
        game.turns = list(game.turns)
        return game

    def load(self, record: GameRecord) -> View:
        self.game = from_record(record)
        return self._changed("load")

    def move(self, target: str, autoplay: bool, card: str | None = None, source: str = "") -> View:
        """Move `card` and what lies on it; or, given only a `source`, as much of it as fits."""
        position = self.game.position
        if card is None:
            return self._play(self._from_pile(source, target), autoplay)
        head = self._card(card)
        source, covering = position.locate(head)
        if target == AWAY:
            return self._play(self._away(source, covering + 1), autoplay)
        return self._play(Move(source, target, covering + 1), autoplay)

    def tap(self, card: str, autoplay: bool) -> View:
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
            raise IllegalMoveError(Reason("nowhere-to-go", card=head) if is_free else reason)
        is_again = last and (last.card, last.position) == (head, position)
        choice = places.index(last.next_best) if last and is_again else 0
        view = self._play(places[choice], autoplay)
        # After autoplay the table is another one, and a second tap is a move of its own.
        can_be_changed = len(places) > 1 and len(view["steps"]) == 1
        self._tap = _Tap(head, position, places[(choice + 1) % len(places)], can_be_changed)
        if can_be_changed:
            view["legal"]["tap"].pop(card, None)
        return view

    def undo(self) -> View:
        if not self.game.undo():
            raise FreeCellError(Reason("no-undo"))
        return self._changed("undo", self._steps_of_turn(self.game.cursor))

    def redo(self) -> View:
        if not self.game.redo():
            raise FreeCellError(Reason("no-redo"))
        return self._changed("redo", self._steps_of_turn(self.game.cursor - 1))

    def seek(self, cursor: int) -> View:
        if not self.game.seek(cursor):
            raise FreeCellError(Reason("no-such-turn"))
        return self._changed("seek")

    def restart(self) -> View:
        if not self.game.restart():
            raise FreeCellError(Reason("no-restart"))
        return self._changed("restart")

    def set_limit(self, limit: str) -> View:
        try:
            self.game = from_record({**to_record(self.game), "limit": limit})
        except RecordError as error:
            raise FreeCellError(Reason("limit-too-late")) from error
        return self._changed("limit")

    def drop_redo(self) -> View:
        del self.game.turns[self.game.cursor :]
        return self._changed("seek")

    def _card(self, code: str) -> Card:
        card = read_card(code)
        if card is None:
            raise NotationError(Reason("not-a-card", text=shown(code)))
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
            reason = Reason("and-no-cell", reason=reason)
        raise IllegalMoveError(reason)

    def _play(self, move: Move, autoplay: bool) -> View:
        self.game.play(move, autoplay=autoplay)
        return self._changed("move", self._steps_of_turn(self.game.cursor - 1))

    def _steps_of_turn(self, index: int) -> list[Step]:
        return steps_data(self.game.position_at(index), self.game.turns[index].moves)

    def _changed(self, cause: Cause, steps: list[Step] | None = None) -> View:
        view = view_of(self.game, cause, steps or [])
        if self._tap and cause == "undo" and self._tap.position == self.game.position:
            self._tap = self._tap._replace(can_be_changed=False)
            view["legal"]["tap"][str(self._tap.card)] = self._tap.next_best.target
        else:
            self._tap = None
        return view
