import re

import pytest
from playwright.sync_api import expect

from freecell import Game, deal, from_record
from tests.support.commands import wait_for
from tests.support.player import Player
from tests.support.positions import nearly_won, table


def play(player, game, *moves):
    for move in moves:
        player.keys(*move)
        game.play(move)
        player.sees(game.position)
    expect(player.page.locator("#moves")).to_have_text(str(game.move_count))
    return game


def started(player, number=1):
    return play(player, player.sit_at(deal(number), number), "1a", "2b")


def stored_turns(player):
    return sorted(game["record"]["turns"] for game in player.stored("games"))


def test_a_reload_resumes_with_undo_history_and_clock(player):
    player.page.clock.install()
    game = started(player)
    player.keys("u")
    player.reads("#moves", "1")
    player.page.clock.fast_forward("07:00")
    player.page.reload()
    player.reaches("playing").sees(game.position_at(1))
    player.reads("#time", "7:")
    player.tool("Redo")
    player.sees(game.position)
    assert player.stored("results") == []


def test_a_closed_tab_resumes_from_the_bare_address(player):
    game = started(player)
    later = Player(player.page.context.new_page(), player.url)
    wait_for(lambda: stored_turns(player) == [["1a", "2b"]])
    player.page.close()
    later.visit().sees(game.position)
    expect(later.page).to_have_url(re.compile(r"\?deal=1$"))


def test_a_returning_player_moves_before_python_is_up(player, host):
    game = started(player)
    host.stalled.append(".wasm")
    player.page.reload()
    player.reaches("playing").sees(game.position)
    player.click(game.position.columns[2][-1], "c")
    game.play("3c")
    player.sees(game.position)
    expect(player.page.locator("#moves")).to_have_text("2")
    # Not even a second reload loses a move that Python has yet to hear of.
    player.page.reload()
    host.released.set()
    player.reads("#moves", "3")
    player.sees(game.position)


@pytest.mark.parametrize("crash", ["setTimeout(() => { throw new Error('crash') })", "close()"])
def test_a_crashed_worker_restarts_by_itself(player, faults, crash):
    game = started(player)
    first = player.page.workers[0]
    first.evaluate(f"void {crash}")
    wait_for(lambda: player.piles() and first not in player.page.workers)
    play(player, game, "3c")
    player.keys("u", "u")
    player.sees(game.position_at(1))
    faults[:] = [fault for fault in faults if "crash" not in fault]


def test_leaving_is_a_loss_until_the_game_is_resumed_and_won_once(player):
    player.visit("?deal=3")  # no move is made, so leaving this one costs nothing
    game = play(player, player.sit_at(table("TC JC QC KC", home=(9, 13, 13, 13))), "1a")
    player.tool("Restart")
    player.tool("Undo")
    player.sees(game.position)
    assert player.totals()["Played"] == "0"
    player.visit("?deal=2")
    totals = player.totals()
    assert (totals["Played"], totals["Won unaided"]) == ("1", "0")

    player.menu("Unfinished")
    player.button("Resume").click()
    player.sees(game.position)
    player.keys("1", "b", "1", "c")
    player.reaches("won")
    assert [result["outcome"] for result in player.stored("results")] == ["won"]
    player.keys("u")
    player.reaches("playing").keys("1", "d")
    player.reaches("won").page.reload()
    totals = player.reaches("won").totals()
    assert (totals["Played"], totals["Won unaided"], totals["Streak"]) == ("1", "1", "1")
    assert player.stored("results")[0]["moves"] == 3


def test_two_tabs_keep_their_own_games_and_results(player):
    first = started(player, 1)
    other = Player(player.page.context.new_page(), player.url)
    other.sit_at(nearly_won())
    other.keys("1", "a")
    other.reaches("won")
    play(player, first, "3c")
    assert [result["outcome"] for result in player.stored("results")] == ["won"]
    player.page.reload()
    player.reaches("playing").sees(first.position)
    other.page.reload()
    other.reaches("won")


def test_two_tabs_on_one_game_both_keep_their_moves(player):
    mine = started(player)
    other = Player(player.page.context.new_page(), player.url).visit("?deal=1")
    theirs = Game(mine.start, 1)
    theirs.add_line(mine.line())
    play(other, theirs, "4d")
    play(player, mine, "3c")
    wait_for(lambda: stored_turns(player) == [["1a", "2b", "3c"], ["1a", "2b", "4d"]])
    for each, game in ((player, mine), (other, theirs)):
        each.page.reload()
        each.reaches("playing").sees(game.position)


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (lambda game: {"id": game["id"], "junk": 1}, "could not be read"),
        (lambda game: game | {"version": 2}, "newer version"),
        (
            lambda game: game | {"record": game["record"] | {"turns": ["1a", "2a"]}},
            "could not be read",
        ),
        (lambda game: game | {"record": game["record"] | {"version": 2}}, "newer version"),
    ],
    ids=["junk", "newer", "illegal turn", "newer record"],
)
def test_a_game_that_cannot_be_read_is_set_aside_and_reported(player, damage, report):
    started(player)
    player.page.goto(player.url + "licences.txt")
    player.page.evaluate("localStorage.clear()")
    damaged = damage(player.stored("games")[0])
    player.stored("games", "put", damaged)
    player.visit("?deal=1").reads("#notices", report)
    play(player, Game(deal(1)), "3c")
    assert [item["value"] for item in player.export()["aside"]] == [damaged]


def test_unreadable_settings_and_results_are_set_aside(player):
    player.visit("?deal=1").stored("results", "put", {"id": "x", "outcome": "draw"})
    player.page.evaluate("localStorage.setItem(`freecell:${location.pathname}:settings`, '{oops')")
    player.page.reload()
    player.reaches("playing").reads("#notices", "settings could not be read")
    assert player.totals()["Played"] == "0"
    assert [item["value"] for item in player.stored("aside")] == [
        "{oops",
        {"id": "x", "outcome": "draw"},
    ]


def test_a_newer_database_is_left_alone(player):
    player.page.goto(player.url + "licences.txt")
    player.page.evaluate(
        """name => new Promise((resolve) => {
            indexedDB.open(name, 9).onsuccess = (event) => resolve(event.target.result.close());
        })""",
        "freecell:/games/freecell/",
    )
    started(player)
    player.reads("#notices", "Not saving: your games were saved by a newer version")
    assert [each["version"] for each in player.page.evaluate("indexedDB.databases()")] == [9]


BLOCKED = """for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, {
    get() { throw new DOMException('denied', 'SecurityError'); } });"""
FULL = """const put = IDBObjectStore.prototype.put;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...given) {
        if (isFull) throw new DOMException('full', 'QuotaExceededError');
        return put.apply(this, given);
    };"""


def test_with_storage_blocked_the_game_plays_on_and_says_so(player):
    player.page.add_init_script(BLOCKED)
    started(player)
    player.reads("#notices", "Not saving: this browser is blocking storage")
    player.set("Deck", "four-colour")
    assert player.totals()["Played"] == "0"
    player.sit_at(nearly_won())
    player.keys("1", "a")
    player.reaches("won")


def test_with_storage_full_it_says_so_until_there_is_room(player):
    player.page.add_init_script(FULL)
    game = started(player)
    player.reads("#notices", "storage is full")
    player.page.evaluate("isFull = false")
    play(player, game, "3c")
    expect(player.page.locator("#not-saving")).to_be_hidden()
    assert from_record(player.stored("games")[0]["record"]).position == game.position


def test_watching_a_win_and_leaving_is_no_loss(player):
    player.visit("?deal=5").coach("Show me")
    player.reads("#player-place", "1 of")
    player.keys("n")
    expect(player.page).not_to_have_url(re.compile("deal=5$"))
    assert player.totals()["Played"] == "0"


def test_a_game_given_up_keeps_its_ending_whatever_the_review_shows(player):
    game = started(player)
    player.coach("Give up")
    player.reads("#review-point", "After turn 2")
    player.page.get_by_label("Turn", exact=True).press("Home")
    player.sees(game.start)
    player.menu("Statistics")
    player.reads("#history", "2 moves")
    player.button("Review Deal 1").click()
    player.sees(game.position)


def test_a_game_taken_up_again_after_its_win_is_resumed(player):
    game = player.sit_at(nearly_won())
    player.keys("1", "a")
    player.reaches("won").keys("u")
    player.reaches("playing").visit().sees(game.start)


def test_going_back_twice_while_python_starts_keeps_the_history(player, host):
    started(player)
    addresses = [player.page.url]
    for _ in range(2):
        player.keys("n")
        expect(player.page).not_to_have_url(addresses[-1])
        addresses.append(player.page.url)
        player.reads("#moves", "0")
        player.keys("1", "a")
        player.reads("#moves", "1")
    host.stalled.append(".wasm")
    player.page.reload()
    for address in addresses[1::-1]:
        player.reaches("playing").page.go_back()
        expect(player.page).to_have_url(address)
    host.released.set()
    player.reads("#moves", "2")
    for address in addresses[1:]:
        player.page.go_forward()
        expect(player.page).to_have_url(address)
