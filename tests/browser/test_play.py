import re

import pytest
from playwright.sync_api import expect

from freecell import Variant, deal, solve
from freecell.census.table import shipped_bounds
from freecell.notation.addresses import read_address
from tests.support.positions import NAMES, whole_table, winning_game

SLOW_FOR = dict.fromkeys(NAMES, pytest.mark.slow) | {"seahaven": ()}


def game_at_address(player):
    return read_address(player.page.url.partition("?")[2])


@pytest.mark.slow
def test_617_is_won_by_drags(lively):
    player, game = lively, winning_game(617)
    player.visit("?deal=617").win(game, player.drag)
    player.mentions("#win", "You won")
    player.reads("#win-moves", str(game.move_count))
    player.reads("#win-par", str(solve(game.start, "best").length))


@pytest.mark.parametrize("name", [pytest.param(name, marks=SLOW_FOR[name]) for name in NAMES])
def test_each_variant_is_won_by_clicks(player, name):
    game = winning_game(5 if name == "freecell" else 3, Variant.named(name))
    player.sit_at(game.start, game.number)
    player.win(game, player.click)
    expect(player.page.locator('[data-card][data-at="h"]')).to_have_count(52)


def test_the_card_clicked_decides_how_much_of_a_run_moves(player):
    player.sit_at(whole_table("KD 9C 8D 7S", ""))
    player.reads("#room", "10")
    player.reads("#room-into-empty", "5 to empty")
    player.click("8D", "2")
    player.has("8D", "2")
    assert player.piles()["1"] == ["KD", "9C"]


def test_a_double_click_goes_home_or_else_to_a_cell(player):
    player.sit_at(whole_table("KD 4H", "KC 9S", home=(0, 0, 3, 0)))
    for card, pile in (("4H", "h"), ("9S", "a")):
        player.page.mouse.dblclick(*player.grip(card))
        player.has(card, pile)
    player.reads("#moves", "2")


def test_a_refused_move_says_why_and_changes_nothing(player):
    game = player.sit_at(whole_table("9C 8D 7S 6H 5C", "TH", cells="KS"))
    player.drag("9C", "2")
    player.mentions("#brief", "That run is 5 cards, and you have room to move 4.")
    player.sees(game.start)
    player.page.mouse.click(*player.grip(game.start.columns[2][0]))
    player.mentions("#brief", "is covered by cards that do not form a run")


def test_undo_redo_and_a_restart_that_can_be_undone(player):
    game = player.sit_at(deal(1), 1)
    expect(player.button("Undo")).to_be_disabled()
    for move in ("6a", "6b"):
        player.keys(*move)
        game.play(move)
    assert any(game.position.foundations)
    for tool, change in (
        ("Undo", game.undo),
        ("Redo", game.redo),
        ("Restart", game.restart),
        ("Undo", game.undo),
    ):
        player.tool(tool)
        change()
        player.sees(game.position)
        expect(player.page.locator("#moves")).to_have_text(str(game.move_count))


def test_no_moves_left_offers_undo_without_blocking(player):
    columns = ("AC 5C", "AD 5D", "AH 5H", "AS 5S", "2C 9C", "2D 9D", "2H 9H")
    start = whole_table(*columns, variant=Variant.named(cells=1))
    last = tuple(sorted(start.columns[7]))
    player.sit_at(start._replace(columns=(*start.columns[:7], last)))
    player.keys("8", "a")
    player.mentions("#notices", "No moves left.")
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.button("Undo", "#notices").click()
    expect(player.page.get_by_text("No moves left.")).to_have_count(0)
    player.keys("8", "a", "v")
    player.mentions("[data-topic=coach]", "lost")
    expect(player.page.get_by_text("No moves left.")).to_have_count(0)


def test_new_game_deals_what_can_be_won_and_back_returns(player):
    game = player.sit_at(deal(3, Variant.named("bakers")), 3)
    player.keys("1", "a")
    game.play("1a")
    player.reads("#moves", "1")
    player.leave()
    expect(player.page).not_to_have_url(re.compile("deal=3&"))
    dealt = game_at_address(player)
    assert dealt.variant == game.start.variant
    assert solve(dealt.start).length <= 100
    player.sees(dealt.start)
    player.page.go_back()
    player.sees(game.position)
    player.page.go_forward()
    player.sees(dealt.start)


def test_choosing_rules_a_difficulty_and_a_number(player):
    player.visit()
    player.sees(game_at_address(player).start)
    player.page.locator("#deal").click()
    dialog = player.page.locator("#choose")
    dialog.get_by_label("Cells", exact=True).select_option("5")
    dialog.get_by_label("Difficulty").select_option("expert")
    dialog.get_by_role("button", name="Deal", exact=True).click()
    expect(player.page).to_have_url(re.compile("cells=5"))
    assert shipped_bounds("freecell", game_at_address(player).number) == (4, 4)
    player.reads("#difficulty", "Expert")

    player.menu("Choose a game")
    dialog.get_by_label("Variant").select_option("seahaven")
    dialog.get_by_label("Deal number").fill("lucky")
    player.keys("Enter")
    player.mentions("#choose-outcome", "1 to 8,589,934,591")
    dialog.get_by_label("Deal number").fill("#1,941")
    player.keys("Enter")
    player.sees(deal(1941, Variant.named("seahaven")))

    player.menu("Choose a game")
    player.button("164").click()
    player.sees(deal(164, Variant.named(cells=0)))


def test_a_long_search_for_a_deal_shows_progress_and_can_be_cancelled(player):
    game = player.sit_at(deal(164, Variant.named("bakers", 0)), 164)
    player.tool("New game")
    player.reads("#notices", re.compile(r"Looking for a deal.* \d+ tried"))
    player.button("Cancel").click()
    expect(player.page.get_by_text("Looking for a deal")).to_have_count(0)
    player.sees(game.start)


def test_11982_says_it_cannot_be_won_and_offers_a_fifth_cell(player):
    player.visit("?deal=11982").mentions("#notices", "cannot be won with 4 cells")
    player.keys("1", "a")
    player.reads("#moves", "1")
    player.button("Play with 5 cells").click()
    player.sees(deal(11982, Variant.named(cells=5)))
    expect(player.page).to_have_url(re.compile(r"\?deal=11982&cells=5$"))
    assert player.totals()["Played"] == "0"
    assert player.stored("results") == []


def test_settings_take_effect_and_are_remembered(player):
    game = player.sit_at(deal(1), 1)
    player.set("Autoplay", "off")
    player.set("Run limit", "simple")
    player.set("Hand", "left")
    player.set("Show the clock", False)
    player.set("Sound", True)
    expect(player.page).to_have_url(re.compile("limit=simple"))
    player.page.reload()
    player.reaches("playing")
    for move in ("6a", "6b"):
        player.keys(*move)
        game.play(move, autoplay=False)
    player.reads("#moves", "2")
    player.sees(game.position)
    assert player.spot("h") < player.spot("a")
    expect(player.page.locator("#time")).to_be_hidden()


def test_the_clock_starts_with_a_move_and_stops_while_hidden(player):
    player.page.clock.install()
    player.visit("?deal=1")
    player.page.clock.fast_forward("05:00")
    player.keys("1", "a")
    player.reads("#moves", "1")
    player.page.clock.fast_forward("02:00")
    player.set_hidden(True)
    player.page.clock.fast_forward("30:00")
    player.set_hidden(False)
    player.page.clock.fast_forward("01:00")
    expect(player.page.locator("#time")).to_have_text(re.compile(r"^3:\d\d$"))
