from itertools import zip_longest

from playwright.sync_api import expect

from freecell import Game, deal, read_board, write_board, write_moves
from tests.support.positions import nearly_won, winning_game


def test_a_bad_board_is_named_and_mended_and_a_solution_is_stepped_through(player):
    game = player.sit_at(deal(1), 1)
    player.menu("Paste")
    board, moves = (player.page.locator(f"#paste-{name}") for name in ("board", "moves"))
    board.fill(write_board(deal(617)).replace("QC", "<i>"))
    player.button("Play this board").click()
    player.mentions("#paste-board-outcome", 'Line 4: "<i>" is not a card')
    moves.fill("1a 2a")
    player.button("Step through it").click()
    player.mentions("#paste-moves-outcome", "Move 2 (2a)")
    player.sees(game.start)

    player.mentions("#draft", "One card is missing")
    player.button("Queen of clubs, missing").click()
    player.button("5 of hearts, column 2", "#draft").click()
    player.button("Play this board").click()
    player.sees(deal(617))
    player.menu("Paste")
    moves.fill("8A, 8B")
    player.button("Step through it").click()
    player.button("Step forward", "#player").click()
    stepped = Game(deal(617))
    stepped.play("8a")
    player.sees(stepped.position)


def test_a_board_with_two_readings_shows_both_and_a_heading_offers_its_deal(player):
    columns = sorted(deal(3).columns, key=len, reverse=True)
    columns[0], columns[7] = columns[0] + columns[7][-1:], columns[7][:-1]
    text = "\n".join(" ".join(map(str, filter(None, row))) for row in zip_longest(*columns))
    player.visit("?deal=1").menu("Paste")
    player.page.locator("#paste-board").fill(text)
    player.mentions("#paste-board-outcome", "read as rows, but could be columns")
    player.button("As columns").click()
    player.button("Play this board").click()
    player.sees(read_board(text, layout="columns"))

    line = write_moves(deal(5), winning_game(5).line())
    player.menu("Paste")
    player.page.locator("#paste-moves").fill("#5\n" + " ".join(line))
    player.button("Step through it").click()
    player.button("Open deal 5").click()
    player.sees(deal(5))
    expect(player.page.locator("#player")).to_be_visible()


def test_a_board_is_built_by_keyboard_and_solved(player):
    def press(name):
        player.button(name, "#draft").press("Enter")

    player.visit("?deal=1").menu("Paste")
    player.mentions("#draft", "52 cards are missing")
    for card in ("Jack of clubs", "King of diamonds", "King of hearts", "King of spades"):
        press(card)
        press(f"Add to the {card.split()[-1]} foundation")
    press("Add to column 1")
    press("Queen of clubs")
    player.button("Solve it").click()
    player.mentions("#paste-board-outcome", "KC (the king of clubs) is missing")
    player.button("Queen of clubs", "#draft").focus()
    player.keys("ArrowDown", "ArrowDown", "Enter")
    player.mentions("#draft", "Every card is placed")
    player.button("Solve it").click()
    player.reaches("won").keys("u")
    player.sees(nearly_won())
