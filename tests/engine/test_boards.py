from itertools import zip_longest

import pytest
from hypothesis import given, strategies

from freecell import NotationError, Variant, deal, play, read_board, write_board
from freecell.notation.moves import read_move
from tests.support.positions import games, open_positions
from tests.support.reference import reference

CLEAN = write_board(deal(617))


def test_every_reference_form_reads_as_the_clean_one():
    forms = sorted(reference("boards").glob("617-*.txt"))
    assert len(forms) > 1
    for path in forms:
        assert read_board(path.read_bytes()) == deal(617), path.name


@pytest.mark.parametrize("name", ["eight-off", "seahaven"])
def test_other_games_read_as_another_program_writes_them(name):
    variant = Variant.named(name)
    assert read_board(reference(f"boards/{name}-1.txt").read_bytes(), variant) == deal(1, variant)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.lower(),
        CLEAN.replace("7D", "\x1b[31m7D\x1b[0m"),
        CLEAN.replace("T", "10"),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace(" ", "\u00a0").encode("cp1252"),
        CLEAN.replace("Foundations:", "Founds:").replace("Freecells:", "FC:"),
        CLEAN.replace("\n: ", "\n   ").partition("- - - -\n   ")[2],
        f"Game 617\n\n{CLEAN}\n\n",
    ],
    ids=range(10),
)
def test_however_it_was_saved(saved):
    assert read_board(saved) == deal(617)


@given(open_positions())
def test_boards_round_trip(position):
    assert read_board(write_board(position), position.variant) == position


@given(open_positions())
def test_blank_lines_stand_for_empty_columns(position):
    bare = write_board(position).replace("\n: ", "\n").replace("\n:", "\n")
    read = read_board(bare, position.variant)
    assert sorted(read.columns) == sorted(position.columns)
    assert read.cells == position.cells


@pytest.mark.parametrize("cell", ["{:3}", "{:>4}", "{:5}"])
@pytest.mark.parametrize("moves", ["1a 1b 2c", "83 8a", "83 8a 83 87 8b 2c 21"])
def test_rows_lined_up_by_spaces_keep_their_columns(cell, moves):
    position = deal(617)
    for word in moves.split():
        position = play(position, read_move(position, word))
    head = "".join(write_board(position).splitlines(keepends=True)[:2])
    ten = "T" if cell == "{:3}" else "10"
    rows = (
        "".join(cell.format(str(card).replace("T", ten)) for card in row)
        for row in zip_longest(*position.columns, fillvalue="")
    )
    assert read_board(head + "\n".join(rows)) == position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("7D", "7H"), "Line 8: 7H .* twice: it is also on line 3. 7D .* is missing"),
        (CLEAN.replace("QC", "QX"), 'Line 4: "QX" is not a card'),
        (CLEAN.replace(" QC", ""), "QC .* is missing. Line 4 has 6 cards"),
        (write_board(deal(1, Variant.named("seahaven"))), "Choose the variant seahaven"),
        ("", "no cards"),
        (" " * 1_000_001, "over 1 MB"),
        (bytes(range(256)), "not text"),
    ],
    ids=range(7),
)
def test_a_bad_board_names_its_fault(text, message):
    with pytest.raises(NotationError, match=message):
        read_board(text)


@given(games, strategies.integers(0, 220), strategies.integers(0, 5), strategies.text(max_size=4))
def test_a_mangled_board_is_whole_or_refused(game, at, cut, put):
    text, variant = write_board(game.position), game.position.variant
    try:
        position = read_board(text[:at] + put + text[at + cut :], variant)
    except NotationError:
        return
    cards = {card for pile in position.piles().values() for card in pile}
    assert len(cards) + sum(position.foundations) == 52
    assert (len(position.columns), len(position.cells)) == (variant.columns, variant.cells)


@given(strategies.binary(max_size=60) | strategies.text(max_size=60))
def test_noise_is_refused(noise):
    with pytest.raises(NotationError):
        read_board(noise)
