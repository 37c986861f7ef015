"""What the commands are given: deal numbers, ranges, files and the options they share."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from freecell.deals import deal
from freecell.errors import FreeCellError
from freecell.notation.boards import read_board
from freecell.notation.text import MAX_BYTES, read_deal_number, read_variant, read_whole_number
from freecell.position import Position
from freecell.reasons import quoted
from freecell.variants import LIMITS, VARIANTS, Variant

STANDARD_INPUT = "-"


class Board(NamedTuple):
    name: str
    position: Position


def add_variant_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--variant", help=f"{', '.join(VARIANTS)} (default: freecell)")
    parser.add_argument("--cells", help="free cells, 0 to 8 (default: the variant's own)")
    parser.add_argument("--limit", help=f"run limit: {' or '.join(LIMITS)} (default: full)")


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    parser.add_argument(
        "--jobs",
        type=whole_number(1, 1024),
        default=cores,
        metavar="N",
        help="processes to use (default: every core)",
    )


def chosen_variant(options: argparse.Namespace) -> Variant:
    return read_variant(options.variant, options.cells, options.limit)


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = read_whole_number(text)
        if number is None or not lowest <= number <= highest:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {lowest:,} to {highest:,}"
            )
        return number

    return read


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Put a file's name before whatever goes wrong with it."""
    shown = "standard input" if name == STANDARD_INPUT else name
    try:
        yield
    except FileNotFoundError as error:
        raise FreeCellError(f"{shown}: there is no such file.") from error
    except OSError as error:
        raise FreeCellError(f"{shown}: {error.strerror}.") from error
    except FreeCellError as error:
        raise type(error)(f"{shown}: {error}") from error


def read_file(name: str) -> bytes:
    """At most one byte more than the readers take, so that an endless input is refused too."""
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_deals(text: str) -> range:
    """`617` or `1-100`."""
    ends = re.fullmatch(r"([^-\u2013]+)[-\u2013]([^-\u2013]+)", text)
    first, last = map(read_deal_number, ends.groups() if ends else (text, text))
    if first > last:
        raise FreeCellError(f"The range {quoted(text)} runs backwards. Write {last}-{first}.")
    return range(first, last + 1)


def read_source(text: str, variant: Variant) -> range | Board:
    """Deal numbers, or else the board in a file. A file called `617` is written `./617`."""
    is_numeric = re.fullmatch(r"[-\u2013+#,_\s\d]*\d[-\u2013,_\s\d]*", text)
    is_bad_number = re.fullmatch(r"[\d.e+]*\d|", text) and not Path(text).is_file()
    if is_numeric or is_bad_number:
        return read_deals(text)
    with blaming(text):
        return Board(text, read_board(read_file(text), variant))


def read_position(text: str, variant: Variant) -> Position:
    source = read_source(text, variant)
    if isinstance(source, Board):
        return source.position
    if len(source) > 1:
        raise FreeCellError(f"Give one deal here, not the range {quoted(text)}.")
    return deal(source[0], variant)
