import re

import pytest
from playwright.sync_api import expect

from freecell import Game, deal, from_record
from tests.support.commands import wait_for
from tests.support.player import BLOCK_STORAGE
from tests.support.positions import nearly_won


def stored_turns(player):
    return sorted(game["record"]["turns"] for game in player.stored("games"))


def test_a_reload_resumes_with_undo_history_and_clock(player):
    player.page.clock.install()
    game = player.started()
    player.keys("u")
    player.reads("#moves", "1")
    player.page.clock.fast_forward("07:00")
    player.page.reload()
    player.reaches("playing").sees(game.position_at(1))
    player.mentions("#time", "7:")
    player.tool("Redo")
    player.sees(game.position)
    assert player.stored("results") == []


def test_a_closed_tab_resumes_from_the_bare_address(player):
    game = player.started()
    later = player.another_tab()
    wait_for(lambda: stored_turns(player) == [["1a", "2b"]])
    player.page.close()
    later.visit().sees(game.position)
    expect(later.page).to_have_url(re.compile(r"\?deal=1$"))


def test_a_returning_player_moves_before_python_is_up(player, host):
    game = player.started()
    host.stalled.append(".wasm")
    player.page.reload()
    player.reaches("playing").sees(game.position)
    expect(player.page.locator("#waiting")).to_be_empty()
    player.click(game.position.columns[2][-1], "c")
    player.mentions("#waiting", "Starting up")
    player.menu("Help")
    player.mentions("#help .waiting", "Starting up")
    game.play("3c")
    player.sees(game.position)
    expect(player.page.locator("#moves")).to_have_text("2")
    # Not even a second reload loses a move that Python has yet to hear of.
    player.page.reload()
    host.released.set()
    player.reads("#moves", "3")
    player.sees(game.position)
    expect(player.page.locator("#waiting")).to_be_empty()


@pytest.mark.parametrize("crash", ["setTimeout(() => { throw new Error('crash') })", "close()"])
def test_a_crashed_worker_restarts_by_itself(player, faults, crash):
    game = player.started()
    first = player.page.workers[0]
    first.evaluate(f"void {crash}")
    wait_for(lambda: player.piles() and first not in player.page.workers)
    player.play(game, "3c")
    player.keys("u", "u")
    player.sees(game.position_at(1))
    faults[:] = [fault for fault in faults if "crash" not in fault]


def test_two_tabs_keep_their_own_games_and_results(player):
    first = player.started()
    other = player.another_tab()
    other.sit_at(nearly_won())
    other.keys("1", "a")
    other.reaches("won")
    player.play(first, "3c")
    assert [result["outcome"] for result in player.stored("results")] == ["won"]
    player.page.reload()
    player.reaches("playing").sees(first.position)
    other.page.reload()
    other.reaches("won")


def test_two_tabs_on_one_game_both_keep_their_moves(player):
    mine = player.started()
    other = player.another_tab().visit("?deal=1")
    theirs = Game(mine.start, 1)
    theirs.add_line(mine.line())
    other.play(theirs, "4d")
    player.play(mine, "3c")
    wait_for(lambda: stored_turns(player) == [["1a", "2b", "3c"], ["1a", "2b", "4d"]])
    for each, game in ((player, mine), (other, theirs)):
        each.page.reload()
        each.reaches("playing").sees(game.position)


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        ({"turns": ["1a", "2a"]}, "could not be read"),
        ({"variant": "tenfold"}, "newer version"),
    ],
)
def test_a_game_that_cannot_be_read_is_set_aside_and_reported(player, damage, report):
    player.started()
    wait_for(lambda: stored_turns(player) == [["1a", "2b"]])
    player.page.goto(player.url + "licences.txt")
    player.page.evaluate("localStorage.clear()")
    (game,) = player.stored("games")
    damaged = game | {"record": game["record"] | damage}
    player.stored("games", "put", damaged)
    player.visit("?deal=1").mentions("#notices", report)
    player.play(Game(deal(1)), "3c")
    assert [item["value"] for item in player.export()["aside"]] == [damaged]


def test_unreadable_settings_and_results_are_set_aside(player):
    player.visit("?deal=1").stored("results", "put", {"id": "x", "outcome": "draw"})
    player.page.evaluate("localStorage.setItem(`freecell:${location.pathname}:settings`, '{oops')")
    player.page.reload()
    player.reaches("playing").mentions("#notices", "settings could not be read")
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
    player.started()
    player.mentions("#notices", "Not saving: your games were saved by a newer version")
    assert [each["version"] for each in player.page.evaluate("indexedDB.databases()")] == [9]


FULL = """const put = IDBObjectStore.prototype.put;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...given) {
        if (isFull) throw new DOMException('full', 'QuotaExceededError');
        return put.apply(this, given);
    };"""


def test_with_storage_blocked_the_game_plays_on_and_says_so(player):
    player.page.add_init_script(BLOCK_STORAGE)
    player.started()
    player.mentions("#notices", "Not saving: this browser is blocking storage")
    player.set("Deck", "four-colour")
    assert player.totals() == {}
    player.mentions("#statistics-outcome", "cannot be read")
    player.sit_at(nearly_won())
    player.keys("1", "a")
    player.reaches("won")


def test_with_storage_full_it_says_so_until_there_is_room(player):
    player.page.add_init_script(FULL)
    game = player.started()
    player.mentions("#notices", "storage is full")
    player.page.evaluate("isFull = false")
    player.play(game, "3c")
    expect(player.page.locator("#not-saving")).to_be_hidden()
    assert from_record(player.stored("games")[0]["record"]).position == game.position

    player.page.evaluate("isFull = true")
    player.play(game, "4d")
    for _ in range(2):
        player.page.reload()
        player.reaches("playing").sees(game.position)


def test_going_back_twice_while_python_starts_keeps_the_history(player, host):
    player.started()
    addresses = [player.page.url]
    for _ in range(2):
        player.leave()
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


def test_a_damaged_cache_of_the_table_is_not_shown(player):
    game = player.started()
    player.page.goto(player.url + "licences.txt")
    player.page.evaluate(
        """(key) => {
            const cache = JSON.parse(localStorage[key]);
            delete cache.view.piles;
            localStorage[key] = JSON.stringify(cache);
        }""",
        "freecell:/games/freecell/:table",
    )
    player.visit("?deal=1").sees(game.position)


def test_a_call_that_kills_the_worker_twice_is_refused(player, faults):
    game = player.started()
    player.page.evaluate(
        """() => {
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message) {
                if (message.request?.text === "fatal") message.request.op = "no such call";
                post.call(this, message);
            };
        }"""
    )
    player.menu("Paste")
    player.page.locator("#paste-board").fill("fatal")
    player.mentions("#paste-board-outcome", "stopped the game\u2019s rules twice")
    player.keys("Escape")
    player.play(game, "3c")
    faults[:] = [fault for fault in faults if "no such call" not in fault]
