"""What the engine raises. Every message is written to be shown to a player as it is."""


class FreeCellError(ValueError):
    """The base of every error that bad input can cause."""


class NotationError(FreeCellError):
    """A board, move, deal number or address that cannot be read."""


class IllegalMoveError(FreeCellError):
    """A well-formed move that the rules refuse."""


class RecordError(FreeCellError):
    """A saved game that is damaged, or comes from a newer version."""


def quoted(text: str, longest: int = 24) -> str:
    """A user's text for a message: in quotes, short, and without control characters."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:longest])
    return f'"{shown}..."' if len(text) > longest else f'"{shown}"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
