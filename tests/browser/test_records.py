import json
import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from freecell import deal, from_record, to_record
from freecell.dealer import daily_number
from tests.support.commands import wait_for
from tests.support.positions import winning_game
from tests.support.reference import SAMPLES

SAMPLE_TOTALS = {"Played": "3", "Won unaided": "1", "Assisted wins": "1", "Best streak": "1"}


@pytest.fixture
def backup():
    return json.loads((SAMPLES / "backup-1.json").read_text())


def test_what_version_1_stored_still_opens(player, backup):
    stored = json.loads((SAMPLES / "storage-1.json").read_text())
    player.page.goto(player.url + "licences.txt")
    player.page.evaluate((SAMPLES / "storage-1.js").read_text(), [stored, backup])
    player.visit().sees(from_record(stored["local"]["stash:sample"]["game"]["record"]).position)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "blue")
    assert player.totals().items() >= SAMPLE_TOTALS.items()
    assert player.stored("aside") == []


def test_an_import_merges_and_a_second_changes_nothing(player, device, backup):
    player.visit("?deal=9").keys("1", "a")
    player.reads("#moves", "1")
    assert "not a FreeCell backup" in player.import_file([1])
    assert "Imported your settings" in player.import_file(backup | {"games": [], "results": []})
    assert player.import_file(backup) == "Imported 4 games and 3 results."
    once = player.export()
    assert player.import_file(backup) == "Nothing new was in that file."
    assert player.export() == once
    assert (len(once["games"]), once["settings"]["theme"]) == (5, "blue")

    other = device().visit("?deal=1")
    other.import_file(json.dumps(once, indent=2).replace("\n", "\r\n").encode("utf-16"))
    other.keys("Escape")
    assert other.totals().items() >= SAMPLE_TOTALS.items()


@pytest.mark.slow
def test_any_game_in_the_history_can_be_replayed_or_reviewed(player, backup):
    player.visit("?deal=9").import_file(backup)
    player.keys("Escape")
    results = player.stored("results")
    player.menu("Statistics")
    player.button("Replay Deal 5").click()
    player.sees(deal(5))
    player.page.get_by_label("Speed").select_option("4")
    player.button("Play", "#player").click()
    player.reaches("won").reads("#win-title", "Solved")
    player.menu("Statistics")
    player.button("Review Deal 5").click()
    player.mentions("#review-summary", "Par is")
    player.page.get_by_label("Move", exact=True).press("End")
    player.reaches("won").keys("u")
    game = winning_game(5)
    player.sees(game.position_at(len(game.turns) - 1))
    player.type_move(game.turns[-1].moves[0], game.position_at(len(game.turns) - 1))
    player.reaches("won").reads("#win-title", "You won")
    assert player.stored("results") == results


@pytest.mark.slow
def test_statistics_of_20000_games(player, backup):
    win = next(each for each in backup["results"] if each["outcome"] == "won")
    many = [
        win
        | {"id": f"r{n}", "endedAt": n, "elapsed": 90_000 + n, "moves": 42, "par": 40}
        | {"outcome": "lost" if n % 100 == 90 else "won", "assisted": n % 100 == 0}
        for n in range(20_000)
    ]
    player.visit("?deal=9").import_file(backup | {"games": [], "results": many})
    player.keys("Escape")
    assert player.totals() == {
        "Played": "20,000",
        "Won unaided": "19,600",
        "Assisted wins": "200",
        "Won in all": "99%",
        "Streak": "9",
        "Best streak": "98",
        "Strict streak": "0",
        "Best strict streak": "0",
        "Best time": "1:30",
        "Average time": "1:39",
        "Against par": "+2.0",
        "Wins without undo": "0",
    }
    expect(player.page.locator("#history li")).to_have_count(20)


def test_the_daily_deal_goes_by_the_local_date_and_follows_midnight(device):
    player = device(timezone_id="Pacific/Auckland")
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.clock.set_fixed_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    game = winning_game(daily_number(date(2027, 1, 1)))
    player.visit("?deal=1").menu("Daily")
    expect(player.button("2 January 2027").first).to_be_disabled()
    player.button("Play today").click()
    player.sees(game.start)
    player.win(game)
    player.reads("#win-par", re.compile(r"\d"))
    player.reads("#win-streaks", "Streak: 1 · Days running: 1")
    player.mentions("#win-deal", "daily deal · no undo")
    expect(player.page.locator("#win-praise")).not_to_be_empty()
    wait_for(lambda: player.stored("results")[0]["par"])
    player.tool("Today")
    expect(player.button("1 January 2027, won")).to_be_visible()
    player.button("Share today").click()
    player.mentions("#daily-outcome", "Copied")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith(f"FreeCell daily, 2027-01-01: won, {game.move_count} moves (")
    assert shared.endswith(f"{player.url}?deal={game.number}")

    player.page.clock.set_fixed_time(datetime(2027, 1, 1, 11, 1, tzinfo=UTC))
    player.reads("#daily-today", "2 January 2027: not won yet.")
    player.reads("#daily-totals dd", ["1", "1", "1"])
    player.button("puzzle", "#daily").click()
    player.reads("#deal-name", "Daily puzzle")
    expect(player.page.locator("#today-mark")).to_be_visible()
    player.menu("Statistics")
    player.mentions("#history", "daily deal · no undo")
    player.visit(f"?deal={game.number}")
    player.mentions("#notices", f"Your best at this deal: {game.move_count} moves")


def test_an_import_brings_the_table_up_to_date(player):
    game = player.started()
    backup = player.export()
    game.play("3c")
    backup["games"][0] |= {"record": to_record(game), "moves": 3}
    assert player.import_file(backup) == "Imported 1 game and 0 results."
    player.keys("Escape")
    player.sees(game.position)
    player.play(game, "4d")
    wait_for(lambda: [each["record"] for each in player.stored("games")] == [to_record(game)])


def test_unfinished_games_are_paged_and_giving_up_can_be_undone(player, backup):
    left = next(game for game in backup["games"] if game["status"] == "playing")
    many = [
        left | {"id": f"g{n}", "resultId": f"g{n}", "updatedAt": n, "moves": n} for n in range(45)
    ]
    player.visit("?deal=9").import_file(backup | {"games": many, "results": []})
    player.keys("Escape")
    player.menu("Unfinished")
    rows = player.page.locator("#unfinished-list li")
    expect(rows).to_have_count(20)
    box = player.button("Give up").first.bounding_box()
    for _ in range(2):
        player.page.mouse.click(box["x"] + 20, box["y"] + 20)
        expect(rows.first).to_contain_text("Given up")
    assert [result["gameId"] for result in player.stored("results")] == ["g44"]
    player.button("Undo giving up").click()
    expect(rows.first).to_contain_text("Resume")
    assert player.stored("results") == []
    for count in (40, 45):
        player.button("Show more", "#unfinished").click()
        expect(rows).to_have_count(count)
    expect(player.button("Show more", "#unfinished")).to_be_hidden()
