"""What is won, lost and assisted, through each way that the page can lead there."""

import re

from playwright.sync_api import expect

from freecell import Game, deal
from freecell.notation.addresses import write_address
from tests.support.commands import wait_for
from tests.support.positions import nearly_won, table

THREE_MOVES = table("TC JC QC KC", home=(9, 13, 13, 13))


def begun(player):
    return player.play(player.sit_at(THREE_MOVES), "1a")


def finish(player):
    player.keys("1", "b", "1", "c")
    player.reaches("won").reads("#win-title", "You won")


def watch_to_the_end(player):
    player.page.get_by_label("Speed").select_option("4")
    player.reaches("won").reads("#win-title", "Solved")


def test_new_game_tells_its_cost_and_is_a_loss_until_the_game_is_won_once(player):
    player.sit_at(nearly_won())
    player.keys("1", "a")
    player.reaches("won")
    game = begun(player)
    player.tool("New game")
    player.mentions("#leave", "ends your streak of 1")
    player.button("Keep playing").click()
    assert player.outcomes() == [("won", False)]
    player.leave()
    expect(player.page).to_have_url(re.compile("deal="))
    totals = player.totals()
    assert (totals["Played"], totals["Streak"]) == ("2", "0")

    player.menu("Unfinished")
    player.button("Resume").click()
    player.sees(game.position)
    finish(player)
    player.keys("u")
    player.reaches("playing").keys("1", "d")
    player.reaches("won").page.reload()
    totals = player.reaches("won").totals()
    assert (totals["Played"], totals["Won unaided"], totals["Streak"]) == ("2", "2", "2")


def test_a_link_or_a_pasted_solution_leaves_the_game_waiting(player):
    game = player.started()
    player.visit("?deal=2").mentions("#notices", "deal 1 is waiting, after 2 moves")
    player.button("Resume").click()
    player.sees(game.position)
    player.menu("Paste")
    player.page.locator("#paste-moves").fill("8a 7b")
    player.button("Step through it").click()
    player.reads("#player-place", "0 of 2")
    player.mentions("#notices", "deal 1 is waiting")
    player.play(Game(deal(1)), "3c")
    expect(player.page).to_have_url(re.compile(r"\?deal=1$"))
    player.menu("Unfinished")
    player.button("Resume", "#unfinished").click()
    player.sees(game.position)
    assert player.outcomes() == []


def test_watching_is_never_winning_and_its_help_is_remembered(player):
    player.sit_at(THREE_MOVES)
    player.coach("Show me")
    watch_to_the_end(player)
    player.button("Share", "#win").click()
    expect(player.page.locator("#share")).to_be_visible()
    player.keys("Escape", "n")
    expect(player.page).to_have_url(re.compile("deal="))
    assert player.outcomes() == []
    player.page.go_back()
    player.sees(THREE_MOVES)
    player.keys("1", "a")
    finish(player)
    assert player.outcomes() == [("won", True)]


def test_the_daily_deal_remembers_its_help(player):
    def play_today():
        player.menu("Daily")
        player.button("Play today").click()
        expect(player.page.locator("#player")).to_be_hidden()
        player.reads("#moves", "0")

    player.visit("?deal=1")
    play_today()
    expect(player.page).not_to_have_url(re.compile("deal=1$"))
    player.coach("Show me")
    player.mentions("#player-place", "1 of")
    play_today()
    wait_for(lambda: [game["assisted"] for game in player.stored("games")] == [True])


def test_show_me_waits_behind_a_dialog_and_a_game_taken_over_is_kept(player):
    player.visit("?deal=5").coach("Show me")
    player.mentions("#player-place", "1 of")
    player.tool("Menu")
    expect(player.page.locator("#player-toggle")).to_have_attribute("aria-label", "Play")
    player.keys("Escape")
    player.button("Take over").click()
    expect(player.button("Redo")).to_be_disabled()
    piles = player.piles()
    player.visit("?deal=2").button("Resume").click()
    wait_for(lambda: player.piles() == piles)


def test_the_solvers_line_after_a_win_is_not_the_players(player):
    begun(player)
    finish(player)
    results = player.stored("results")
    player.button("Review", "#win").click()
    player.mentions("#review-summary", "You played 3 moves")
    player.page.get_by_label("Move", exact=True).press("Home")
    player.sees(THREE_MOVES)
    player.coach("Show me")
    watch_to_the_end(player)
    player.reads("#win-time", "\u2013")
    player.page.reload()
    player.reaches("won").reads("#win-title", "You won")
    found_later = {"par": None, "causes": None}
    assert [each | found_later for each in player.stored("results")] == [results[0] | found_later]


def test_a_friends_game_is_theirs(player):
    line = Game(THREE_MOVES)
    for move in ("1a", "1b", "1c"):
        line.play(move)
    address = write_address(THREE_MOVES, None, line.line())
    player.visit(address).menu("Share")
    expect(player.page.locator("#share-game")).to_have_value(player.url + address)
    player.keys("Escape")
    player.button("Play", "#player").click()
    watch_to_the_end(player)
    player.button("Review", "#win").click()
    player.mentions("#review-summary", "This line takes 3 moves")
    player.button("Close the review").click()
    assert player.outcomes() == []
    player.button("Play it yourself").click()
    player.sees(THREE_MOVES)
    expect(player.page).not_to_have_url(re.compile("moves="))


def test_a_restart_after_a_win_has_a_clock_of_its_own(player):
    player.page.clock.install()
    begun(player)
    player.page.clock.fast_forward("09:00")
    finish(player)
    player.tool("Restart")
    player.reads("#time", "0:00")
    player.play(Game(THREE_MOVES), "1a")
    player.page.clock.fast_forward("02:00")
    player.reads("#time", re.compile("^2:"))
    finish(player)
    player.reads("#win-time", player.page.locator("#time").inner_text())
    player.reads("#win-time", re.compile("^2:"))
    assert [result["elapsed"] // 60_000 for result in player.stored("results")] == [9]


def test_replaying_an_unfinished_game_is_no_help_and_winning_from_there_ends_it(player):
    game = begun(player)
    player.leave()
    expect(player.page).to_have_url(re.compile("deal="))
    player.menu("Statistics")
    player.button("Replay").click()
    player.button("Step forward", "#player").click()
    player.sees(game.position)
    finish(player)
    assert player.outcomes() == [("won", False)]
    player.menu("Unfinished")
    player.mentions("#unfinished", "Nothing is waiting")
    expect(player.page.locator("#unfinished-list li")).to_have_count(0)


def test_a_game_given_up_stays_given_up_after_its_tab_has_closed(player):
    other = player.another_tab().visit("?deal=2")
    player.started()
    player.page.close(run_before_unload=True)
    other.menu("Unfinished")
    other.button("Give up Deal 1").click()
    other.mentions("#unfinished", "Given up")
    other.page.reload()
    other.reaches("playing").menu("Unfinished")
    expect(other.page.locator("#unfinished-list li")).to_have_count(0)
    assert other.outcomes() == [("lost", False)]


def test_a_game_given_up_keeps_its_ending_whatever_the_review_shows(player):
    game = player.started()
    player.coach("Give up")
    player.mentions("#review-summary", "You played 2 moves")
    player.page.get_by_label("Move", exact=True).press("Home")
    player.sees(game.start)
    player.menu("Statistics")
    player.mentions("#history", "2 moves")
    player.button("Review Deal 1").click()
    expect(player.page.locator("#statistics")).to_be_hidden()
    expect(player.page.locator("#review")).to_have_attribute("data-done", "true")
    player.page.get_by_label("Move", exact=True).press("End")
    player.sees(game.position)


def test_a_game_taken_up_again_after_its_win_is_resumed(player):
    game = player.sit_at(nearly_won())
    player.keys("1", "a")
    player.reaches("won").keys("u")
    player.reaches("playing").visit().sees(game.start)
