import re

import pytest
from playwright.sync_api import expect

from freecell import Variant, deal, to_record, write_board, write_moves
from tests.support.commands import wait_for
from tests.support.positions import blunder, nearly_won, winning_game


@pytest.mark.slow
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
    player.mentions("#notices", "In the way")
    expect(player.page.locator(".is-pointed")).to_have_count(1)
    expect(player.page.locator(".is-in-the-way").first).to_be_visible()
    expect(player.page.locator("#notices").get_by_role("img").first).to_have_accessible_name(
        re.compile("ace of")
    )
    player.tool("Hint")
    player.reads("#notices", re.compile("goes .*, to"))
    expect(player.page.locator("#table .arrow").last).to_have_text("1")
    player.tool("Hint")
    player.reads("#moves", "1")
    expect(player.page.locator(".is-pointed, #table .arrow")).to_have_count(0)


def test_a_prepared_blunder_is_explained_and_found_exactly(player):
    game, losing = blunder()
    player.resume(game)
    player.tool("Hint")
    player.reads("#notices", re.compile("This position is lost: .* ever go home"))
    player.button("Take me back", "#notices").click()
    before = game.position_at(losing)
    player.sees(before)
    card = before.moved_cards(game.turns[losing].moves[0])[0]
    player.mentions("#notices", "The move that lost the game was")
    expect(player.card(card)).to_have_class(re.compile("is-pointed"))
    player.coach("Can this still be won?")
    player.mentions("#notices", "can still be won")
    player.tool("Redo")
    player.sees(game.position_at(losing + 1))


def test_a_deal_that_the_census_has_as_lost_names_its_cells_and_offers_no_way_back(player):
    player.play(player.sit_at(deal(1, Variant.named(cells=2)), 1), "1a")
    player.keys("v")
    player.mentions("[data-topic=coach]", "needs at least 3 cells")
    player.tool("Coach")
    expect(player.button("Take me back")).to_have_count(0)


def test_analysis_judges_every_move_tries_lines_and_gives_the_game_back(player):
    game = player.play(player.sit_at(deal(617), 617), "2a")
    player.keys("u")
    game.undo()
    player.play(game, "1a", "1b")
    player.coach("Analyse")
    player.mentions("#analysis-summary", "Winning moves: 4 of 11.")
    expect(player.card("4C").locator(".verdict")).to_have_attribute("data-sign", "\u2715")
    player.button("4 of clubs to a cell loses").click()
    player.mentions("#analysis-summary", "Winning moves: 0 of")
    player.button("From the deal: king of spades to a cell").click()
    player.has("KS", "a")
    player.button("Back to the game").click()
    player.sees(game.position)
    (stored,) = player.stored("games")
    assert (stored["record"], stored["assisted"]) == (to_record(game), True)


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


def test_show_me_narrates_steps_and_hands_over(player):
    player.visit("?deal=5").coach("Show me")
    player.button("Pause", "#player").click()
    player.reads("#narration", re.compile("^(Free|Get|Empty) .* goes "))
    turn = int(player.page.locator("#player-place").inner_text().split()[0])
    for button, by in (("Step forward", 1), ("Step forward", 2), ("Step back", 1)):
        player.button(button, "#player").click()
        player.mentions("#player-place", f"{turn + by} of")
    player.keys("i", "i", "i")
    expect(player.page.locator("#player")).to_be_hidden()
    expect(player.page.locator("#narration")).to_be_hidden()


@pytest.mark.slow
def test_a_review_opens_at_the_losing_move_which_can_be_practised_and_played_on_from(player):
    game = player.play(player.sit_at(deal(617), 617), "1a", "1b", "1c", "1d")
    player.coach("Give up")
    player.mentions("#review-findings", "Move 3 lost the game")
    player.sees(game.position_at(2))
    player.mentions("#review-summary", "You played 4 moves. Par is")
    player.mentions("#review-point", "of its 11 moves are proved to lose")
    player.button("Find the better move").first.click()
    player.mentions("#notices", "Find a move that still wins")
    player.keys("3", "c")
    player.mentions("#notices", "That loses.")
    player.button("Try again").click()
    player.sees(game.position_at(2))
    player.keys("8", "c")
    player.mentions("#notices", "Yes: that")
    player.button("Back to the review").click()
    player.sees(game.position_at(2))
    player.button("Step back", "#review").press("ArrowLeft")
    player.sees(game.position_at(1))
    player.button("Play from here", "#review").click()
    expect(player.page.locator("#review")).to_be_hidden()
    player.tool("Redo")
    player.sees(game.position_at(2))
    assert player.outcomes() == [("lost", False)]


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
