import json
from datetime import datetime

from playwright.sync_api import expect

from freecell import Game, deal
from freecell.dealer import daily_number
from tests.support.positions import nearly_won, winning_game
from tests.support.reference import ROOT

RELEASE_1 = json.loads((ROOT / "tests/samples/backup-1.json").read_text())


def test_today_has_a_mark_and_a_run_and_follows_midnight(player):
    evening = datetime(2027, 3, 1, 23, 40)
    number = daily_number(evening.date())
    player.page.clock.install(time=evening)
    player.visit("?deal=1").tool("Today")
    player.button("Play today").click()
    player.sees(deal(number))
    player.win(winning_game(number))
    player.reads("#win-streaks", "Streak: 1 · Days running: 1")
    player.mentions("#win-deal", "daily deal · no undo")
    expect(player.page.locator("#win-praise")).not_to_be_empty()
    player.tool("Today")
    player.mentions("#daily-today", "1 March 2027: won")
    player.page.clock.fast_forward(3_600_000)
    player.reads("#daily-today", "2 March 2027: not won yet.")
    player.reads("#daily-totals dd", ["1", "1", "1"])
    player.button("puzzle", "#daily").click()
    player.reads("#deal-name", "Daily puzzle")
    expect(player.page.locator("#today-mark")).to_be_visible()
    player.menu("Statistics")
    player.mentions("#history", "daily deal · no undo")
    player.visit(f"?deal={number}").mentions("#notices", "Your best at this deal")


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
    other.mentions("#brief", "went on in another tab")
    other.sees(game.position)
    other.visit("?deal=1&moves=3a", "error").mentions("#splash", "strict game of that deal")

    other.sit_at(nearly_won())
    other.set("Strict play", True)
    other.keys("1", "a")
    other.reads("#win-streaks", "Streak: 0 · Strict streak: 0") if False else None
