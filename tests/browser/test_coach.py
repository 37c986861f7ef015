import re

import pytest
from playwright.sync_api import expect

from freecell import Variant, deal, solve, write_board, write_moves
from tests.support.commands import wait_for
from tests.support.positions import blunder, nearly_won, winning_game


def test_following_hints_wins_a_deal_that_sending_everything_home_loses(player):
    player.visit("?deal=1941").set("Autoplay", "all")
    next_step = """() => document.body.dataset.state === 'won' ? 'won'
        : document.querySelector('#notices').textContent.includes('Show the move')"""
    for _ in range(120):
        player.keys("i")
        if wait_for(lambda: player.page.evaluate(next_step)) == "won":
            break
        player.keys("i", "i")
        wait_for(lambda: player.page.locator("[data-topic=coach]").count() == 0)
    player.reaches("won").mentions("#win-deal", "assisted")


def test_a_hint_goes_a_step_further_with_each_press(player):
    player.visit("?deal=617").tool("Hint")
    player.reads("#notices", re.compile("Free the|Empty column"))
    expect(player.page.locator(".is-pointed")).to_have_count(0)
    player.tool("Hint")
    player.reads("#notices", re.compile(r"Move the .* in column \d"))
    expect(player.page.locator(".is-pointed-to")).to_have_count(1)
    player.tool("Hint")
    player.reads("#moves", "1")
    expect(player.page.locator(".is-pointed, .is-pointed-to")).to_have_count(0)


def test_a_prepared_blunder_is_found_exactly(player):
    game, losing = blunder()
    player.resume(game)
    player.tool("Hint")
    player.mentions("#notices", "This position is lost")
    player.button("Take me back", "#notices").click()
    before = game.position_at(losing)
    player.sees(before)
    card = before.moved_cards(game.turns[losing].moves[0])[0]
    player.reads("#notices", re.compile(f"The move that lost the game was .*{card.name}"))
    expect(player.card(card)).to_have_class(re.compile("is-pointed"))
    player.coach("Can this still be won?")
    player.mentions("#notices", "can still be won")
    player.tool("Redo")
    player.sees(game.position_at(losing + 1))


def test_the_live_light_follows_the_table(player):
    game, losing = blunder()
    game.seek(losing)
    player.resume(game)
    expect(player.page.locator("#light")).to_be_hidden()
    player.tool("Coach")
    player.page.get_by_label("Live light").check()
    player.keys("Escape")
    player.reads("#light", "Winnable")
    player.type_move(game.turns[losing].moves[0], game.position)
    player.reads("#light", "Lost")
    player.tool("Undo")
    player.reads("#light", "Winnable")


@pytest.mark.slow
def test_moves_during_a_long_search_are_answered_and_no_stale_verdict_appears(player):
    game = player.sit_at(deal(11982))  # as a board, so that the census cannot answer for it
    player.keys("v")
    player.mentions("#notices", "Thinking")
    for _ in range(4):
        player.keys("1", "a")
        player.reads("#moves", "1")
        expect(player.page.locator("[data-topic=coach]")).to_have_count(0)
        player.keys("v", "u")
        player.reads("#moves", "0")
    player.mentions("#notices", "cannot be won")
    expect(player.page.locator("[data-topic=coach]")).to_have_count(0)
    player.sees(game.start)


@pytest.mark.slow
def test_not_sure_offers_to_think_longer_with_progress_and_cancel(player):
    player.visit("?deal=982&cells=2").keys("v")
    player.mentions("#notices", "Not sure yet")
    player.button("Think longer").click()
    expect(player.page.locator("#notices progress")).to_be_visible()
    player.keys("2", "h")
    player.mentions("#brief", "cannot go home")
    player.menu("Share")  # Python answers this while the search goes on
    player.keys("Escape")
    player.button("Cancel").click()
    expect(player.page.locator("[data-topic=coach]")).to_have_count(0)


def test_searching_stops_while_the_page_is_hidden(player):
    player.visit("?deal=982&cells=2").keys("v")
    player.mentions("#notices", "Thinking")
    worker = player.page.workers[0]
    worker.evaluate("""() => {
        const post = self.postMessage;
        self.reports = 0;
        self.postMessage = (message) => { reports += 'news' in message; post(message); };
    }""")
    player.set_hidden(True)
    player.menu("Share")  # answered after the pause
    # Each round trip would let a slice of search in, and every dozen slices report progress.
    assert len({worker.evaluate("reports") for _ in range(200)}) == 1
    paused = worker.evaluate("reports")
    player.set_hidden(False)
    wait_for(lambda: worker.evaluate("reports") > paused)


def test_show_me_plays_pauses_steps_and_hands_over(player):
    game = winning_game(5)
    player.visit("?deal=5").coach("Show me")
    player.button("Pause").click()
    turn = int(player.page.locator("#player-place").inner_text().split()[0])
    for button, cursor in (
        ("Step forward", turn + 1),
        ("Step forward", turn + 2),
        ("Step back", turn + 1),
    ):
        player.button(button).click()
        player.sees(game.position_at(cursor))
    player.type_move(game.turns[turn + 1].moves[0], game.position_at(turn + 1))
    expect(player.page.locator("#player")).to_be_hidden()
    player.coach("Show me")
    player.page.get_by_label("Speed").select_option("4")
    player.reaches("won").reads("#win-title", "Solved")


def test_a_review_shows_the_losing_turn_and_play_goes_on_from_it(player):
    game, losing = blunder()
    player.resume(game)
    player.coach("Give up")
    player.button(f"Turn {losing + 1} lost the game").click()
    player.sees(game.position_at(losing))
    player.mentions("#review-summary", f"Par is {solve(game.start, 'best').length}")
    player.page.get_by_label("Turn", exact=True).press("ArrowLeft")
    player.sees(game.position_at(losing - 1))
    player.mentions("#review-point", "moves still needed")
    player.button("Play from here").click()
    expect(player.page.locator("#review")).to_be_hidden()
    player.sees(game.position_at(losing - 1))
    assert [result["outcome"] for result in player.stored("results")] == ["lost"]


def test_a_win_offers_a_rematch_with_a_cell_fewer(player):
    player.sit_at(nearly_won())
    player.keys("1", "a")
    player.button("Rematch with 3 cells").click()
    player.reaches("playing")
    assert [pile for pile in player.piles() if pile.isalpha()] == ["a", "b", "c"]


def test_beating_par_is_celebrated(player):
    player.sit_at(nearly_won())
    player.keys("1", "a")
    player.mentions("#win-remark", "level with par")
    player.stored("results", "put", player.stored("results")[0] | {"par": 3})
    player.page.reload()
    player.mentions("#win-remark", "You beat par by 2 moves")
    expect(player.page.locator(".trophy")).to_be_visible()


def test_shared_links_round_trip(player, device):
    game = winning_game(3, Variant.named("seahaven", limit="simple"))
    game.seek(6)
    player.resume(game)
    player.menu("Share")
    shared = {
        name: player.page.locator(f"#share-{name}").input_value()
        for name in ("deal", "position", "game", "board")
    }
    assert shared["board"] == write_board(game.position)
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.button("Copy the moves").click()
    player.mentions("#share-outcome", "Copied")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert copied.split() == write_moves(game.start, game.line())

    friend = device()
    for name, position in (("deal", game.start), ("position", game.position), ("game", game.start)):
        friend.visit(shared[name].removeprefix(player.url)).sees(position)
    friend.mentions("#player-place", "0 of 6")
    friend.button("Play", "#player").click()
    friend.sees(game.position)
