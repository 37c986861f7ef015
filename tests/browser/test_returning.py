import csv
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from freecell import Game, Variant, deal, read_board, read_moves, solve
from freecell.coach.turns import choices
from freecell.learning import library
from tests.support.commands import wait_for
from tests.support.positions import nearly_won
from tests.support.reference import ROOT

RELEASE_1 = json.loads((ROOT / "tests/samples/backup-1.json").read_text())


def test_strict_play_cannot_be_dodged(player):
    player.visit("?deal=1").set("Strict play", True)
    game = player.play(Game(deal(1), 1), "1a")
    other = player.another_tab().visit("?deal=1")
    other.sees(game.position)
    player.set("Strict play", False)
    player.play(game, "2b")
    player.page.reload()
    player.reaches("playing").mentions("#rules-name", "Strict")
    for key in "uivl":
        player.keys(key)
        player.mentions("#brief", "Strict play has no undo")
        player.keys("s")
    other.keys("3", "b")
    other.sees(game.position)
    assert [it["record"]["turns"] for it in other.stored("games")] == [["1a", "2b"]]
    other.visit("?deal=1&moves=3a", "error").mentions("#splash", "strict game of that deal")

    player.set("Strict play", True)
    other.visit("?deal=2")
    other.mentions("#notices", "strict game of deal 1 is unfinished. A move here gives it up")
    other.play(Game(deal(2), 2), "1a")
    wait_for(lambda: other.outcomes() == [("lost", False)])
    player.keys("3", "c")
    player.mentions("#notices", "This strict game is over")
    player.sees(game.position)
    player.button("Review", "#notices").click()
    player.mentions("#review-summary", "You played 2 moves")
    player.page.close()

    other.sit_at(nearly_won())
    other.keys("1", "a")
    other.mentions("#win-deal", "strict")
    wait_for(lambda: len(other.stored("results")) == 3)
    assert other.totals()["Strict streak"] == "1"
    other.mentions("#win-streaks", "Strict streak: 1")


def test_the_map_takes_past_progress_and_plays_in_order(player):
    player.visit("?deal=777777").reads("#difficulty", re.compile("Easy|Medium|Hard|Expert"))
    (result, *_) = (it for it in RELEASE_1["results"] if it["outcome"] == "won")
    won = result | {"deal": 1401, "variant": "freecell", "cells": 4, "par": 0}
    player.import_file(RELEASE_1 | {"games": [], "results": [won], "settings": {}})
    player.keys("Escape")
    player.menu("The 32,000")
    player.page.get_by_label("won elsewhere").fill("1 - 1400, 1502")
    player.button("Save").click()
    player.mentions("#quest-place", "1 won here (0 at par), 1,401 elsewhere")
    player.page.get_by_label("Play in order").check()
    player.button("Deals 1001 to 2000").press("Enter")
    player.button("Deals 1401 to 1450").press("Enter")
    expect(player.button("Deal 1401, won")).to_be_focused()
    player.keys("Escape")
    for number in (1402, 1403):
        player.tool("New game")
        player.sees(deal(number))

    player.menu("Statistics")
    player.reads("#totals dd >> nth=0", "1")
    player.reads("#levels th", "Hard")
    with player.page.expect_download() as download:
        player.button("Export as CSV").click()
    (row,) = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert (row["deal"], row["difficulty"], row["undo"]) == ("1401", "hard", "")
    player.keys("Escape", "F3")
    player.page.get_by_label("With the fewest cells").check()
    player.button("Deal 483").click()
    player.sees(deal(483, Variant.named(cells=3)))


def test_a_challenge_is_sent_played_and_compared(device):
    puzzle = next(it for it in library.puzzles() if (it["kind"], it.get("moves")) == ("win", 3))
    anna, friend, start = device(), device(), read_board(puzzle["board"])
    won, slower = Game(start), Game(start)
    won.add_line(read_moves(start, " ".join(puzzle["solution"])))
    detours = ((play, solve(play.after)) for play in choices(start))
    play, rest = next(each for each in detours if (each[1].length or 0) > 2)
    slower.add_line([play.move, *play.automatic, *rest.moves])
    anna.sit_at(start)
    anna.win(won)
    anna.button("Beat my game").click()
    anna.page.get_by_label("Your name").fill("<img id=x>")
    friend.page.goto(anna.page.locator("#challenge-link").input_value())
    friend.reaches("playing").mentions(
        "#notices", f"<img id=x> won this deal in {won.move_count} moves"
    )
    friend.page.reload()
    friend.reaches("playing").reads("#moves-to-beat", f"/ {won.move_count}")
    expect(friend.button("Redo")).to_be_disabled()
    friend.win(slower)
    friend.mentions("#win-challenge", f"You took {slower.move_count - won.move_count} more")
    friend.button("Compare the two games", "#win").click()
    expect(friend.page.locator("#compare-moves tr")).to_have_count(slower.move_count)
    friend.page.locator("#compare-moves tr:nth-child(3) td:last-child button").click()
    friend.sees(won.position_at(2))
    expect(friend.page.locator("#x")).to_have_count(0)
    friend.keys("Escape")
    friend.reaches("won")
    assert friend.outcomes() == [("won", False)]
