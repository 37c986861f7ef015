"""What players of other FreeCells reach for."""

import re

from playwright.sync_api import expect

from freecell.census.table import shipped_bounds
from tests.support.positions import whole_table


def lit(player, kind):
    return sorted(player.page.locator(kind).evaluate_all("all => all.map((c) => c.dataset.card)"))


def test_pausing_hides_the_cards_and_reading_stops_the_clock_too(player):
    player.page.clock.install()
    game = player.started()
    player.page.locator("#time").click()
    expect(player.card("6S").locator(".face")).to_be_hidden()
    player.page.clock.fast_forward("10:00")
    player.keys("3", "c", "p")
    for dialog in ("Help", "Settings"):
        player.menu(dialog)
        player.page.clock.fast_forward("10:00")
        player.keys("Escape")
    player.play(game, "4c")
    time = player.page.locator("#time")
    expect(time).not_to_have_text(time.inner_text())
    player.page.clock.fast_forward("02:00")
    player.reads("#time", re.compile(r"^2:\d\d$"))


def test_autoplay_of_everything_and_the_key_that_sends_cards_home(player):
    player.sit_at(whole_table("KD 5H 4H 9S", "KC QC", home=(0, 0, 3, 0)))
    player.keys("1", "a", "x")
    player.has("5H", "h")
    player.keys("u", "u")
    player.reads("#moves", "0")
    player.set("Autoplay", "all")
    player.keys("1", "b")
    player.has("5H", "h")
    player.page.reload()
    player.reaches("playing").keys("u")
    player.has("9S", "1")


def test_function_keys_and_a_difficulty_beyond_the_cells(player):
    player.visit("?deal=1&cells=3").keys("F3")
    difficulty = player.page.locator("#choose-difficulty")
    difficulty.select_option("easy")
    player.keys("Escape", "F3")
    expect(difficulty).to_have_value("any")
    difficulty.select_option("expert")
    player.page.get_by_role("button", name="Deal", exact=True).click()
    player.mentions("#notices", "No Expert deal can be won with 3 cells, so this one is Hard.")
    dealt = player.page.url
    player.keys("F2")
    expect(player.page).not_to_have_url(dealt)
    assert shipped_bounds("freecell", int(re.search(r"deal=(\d+)", player.page.url)[1])) == (3, 3)


def test_a_card_held_or_a_rank_typed_lights_its_kin(player):
    player.visit("?deal=1").keys("1")
    assert (lit(player, ".is-parent"), lit(player, ".is-twin")) == (["7D", "7H"], ["6C"])
    player.keys("Escape", "w", "q")
    assert lit(player, ".is-twin") == ["QC", "QD", "QH", "QS"]
    assert lit(player, ".is-parent") == ["KC", "KD", "KH", "KS"]
    player.keys("Escape", "9")
    player.reads("#brief", "This game has no column 9.")
    assert lit(player, ".is-parent, .is-twin") == []


def test_motion_can_be_instant_and_a_refusal_shows_in_the_open_dialog(lively):
    lively.sit_at(whole_table("KD 9C 8D 7S 6H", "KC TH", "", cells="KS KH QS"))
    lively.page.locator("#room").click()
    lively.mentions("#notices", "(1 + 1) \u00d7 2 = 4")
    lively.set("Card motion", "instant")
    lively.keys("1", "2")
    assert (
        lively.page.evaluate("document.querySelector('#table').getAnimations({subtree: 1})") == []
    )
    lively.menu("Settings")
    lively.page.get_by_label("Run limit").select_option("simple")
    lively.mentions("#settings .flashed", "has moved a longer run")


def test_on_a_short_screen_keys_show_notices_cover_no_card_and_the_key_list_scrolls(device):
    player = device(viewport={"width": 640, "height": 360}).visit("?deal=11982")
    player.mentions("#notices", "cannot be won")
    player.set("Show each pile", True)
    edges = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    assert min(box["top"] for box in player.page.locator(".pile-key").evaluate_all(edges)) >= 0
    lowest = max(box["bottom"] for box in player.page.locator(".card").evaluate_all(edges))
    assert lowest <= player.page.locator("#dock").bounding_box()["y"]
    player.keys("?", "End")
    expect(player.page.get_by_label("Show the keys on the table")).to_be_in_viewport()


def test_safari_copies_within_the_press_and_wakes_interrupted_sound(player):
    player.page.add_init_script(
        """navigator.clipboard.writeText = async () => { window.copiedIn = window.event?.type; };
        Object.defineProperty(BaseAudioContext.prototype, 'state', {get: () => 'interrupted'});
        AudioContext.prototype.resume = async () => { window.isResumed = true; };"""
    )
    player.sit_at(whole_table("QC KC", home=(11, 13, 13, 13)))
    player.set("Sound", True)
    player.keys("1", "a")
    player.button("Share", "#win").click()
    assert player.page.evaluate("[copiedIn, isResumed]") == ["click", True]
