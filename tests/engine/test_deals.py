import pytest

from freecell import FreeCellError, Variant, deal, write_board
from tests.support.reference import reference


@pytest.mark.parametrize(
    ("number", "first_row"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (1000000, "2D 6H 6S TH JC 3C 4D TD"),
        (2147483648, "QH QC 2H 6S 2S 3D KS 8C"),
        (4294967296, "TS 5S 2S TD 3C AD JC 6D"),
        (8589934591, "TC 2S JS 5S 4D 6H 3H 7C"),
    ],
)
def test_first_rows_are_microsofts(number, first_row):
    assert " ".join(str(column[0]) for column in deal(number).columns) == first_row


@pytest.mark.parametrize("number", [0, -1, 2**33])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(FreeCellError, match="1 to 8,589,934,591"):
        deal(number)


def test_the_last_cards_go_to_cells():
    filled = {
        name: [at for at, card in enumerate(deal(1, Variant.named(name)).cells, 1) if card]
        for name in ("eight-off", "seahaven")
    }
    assert filled == {"eight-off": [1, 3, 5, 7], "seahaven": [2, 3]}


def test_a_whole_deal_matches_the_reference():
    lines = write_board(deal(617)).splitlines()
    assert lines[1:] == reference("boards/617-clean.txt").read_text().splitlines()[1:]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("klondike",), "Choose from freecell, bakers, eight-off, seahaven"),
        (("freecell", 9), "0 to 8 cells"),
        (("seahaven", 3), "exactly 4 cells"),
        (("freecell", 4, "none"), "full or simple"),
    ],
)
def test_bad_options_name_what_is_allowed(options, message):
    with pytest.raises(FreeCellError, match=message):
        Variant.named(*options)
