import re

import pytest
from playwright.sync_api import expect

from freecell import deal
from tests.support.commands import wait_for
from tests.support.hosting import DIST

SLOW_PARTS = [
    pytest.param(part, marks=pytest.mark.slow)
    for part in ("/worker-", "/loader-", ".wasm", "/library-")
]


@pytest.mark.parametrize(
    ("query", "allowed"),
    [
        ("?deal=abc", "1 to 8,589,934,591"),
        ("?variant=<b id=x>hi</b>", '"<b id=x>hi</b>". Choose from freecell'),
        ("?deal=1&moves=1a+2a", "Move 2 (2a)"),
    ],
)
def test_a_bad_address_names_what_is_allowed_and_play_goes_on(player, query, allowed):
    player.visit(query, "error").mentions("#splash", allowed)
    expect(player.page.locator("#x")).to_have_count(0)
    player.button("Play on").click()
    player.reaches("playing")
    expect(player.page).to_have_url(re.compile(r"\?deal=\d+$"))


@pytest.mark.parametrize(
    ("query", "number"),
    [("?deal=%23617", 617), ("?game=7&x=y", 7)],
)
def test_numbers_are_read_as_people_write_them(player, query, number):
    player.visit(query).sees(deal(number))
    expect(player.page).to_have_url(f"{player.url}?deal={number}")


def test_a_bad_link_leaves_the_current_game_alone(player):
    game = player.sit_at(deal(1), 1)
    player.keys("1", "a")
    game.play("1a")
    player.sees(game.position)
    player.visit("?board=7D", "error").mentions("#splash", "missing")
    player.button("Play on").click()
    player.reaches("playing").sees(game.position)
    assert player.stored("results") == []


def test_a_stalled_load_shows_progress_then_says_so_then_recovers(player, host):
    host.stalled.append(".wasm")
    player.page.clock.install()
    player.visit("?deal=1", "loading")
    wait_for(lambda: 0 < player.page.locator("#splash-progress").evaluate("bar => bar.value") < 0.5)
    wait_for(lambda: player.page.clock.run_for(21_000) or player.button("Reload").is_visible())
    player.reaches("error").mentions("#splash", "stalled")
    host.released.set()
    player.reaches("playing")


@pytest.mark.parametrize("part", ["/app-", ".whl", *SLOW_PARTS])
def test_a_failed_load_says_what_to_do(player, host, faults, part):
    host.missing.append(part)
    player.visit("?deal=1", "error").mentions("#splash", "reload the page")
    host.missing.clear()
    player.button("Reload").click()
    player.reaches("playing")
    faults.clear()


def test_a_wrong_type_on_the_webassembly_does_no_harm(player, host):
    host.types["wasm"] = "application/octet-stream"
    player.visit("?deal=1").sees(deal(1))


def test_no_webassembly(player):
    player.page.add_init_script("delete globalThis.WebAssembly")
    player.visit("", "error").mentions("#splash", "needs WebAssembly")


def test_opened_as_a_file(player, faults):
    player.page.goto((DIST / "index.html").as_uri())
    player.reaches("error").mentions("#splash", "./build.sh serve")
    link = player.page.get_by_role("link", name="freecell.html")
    assert link.evaluate("link => link.href") == (DIST.parent / "build/freecell.html").as_uri()
    faults.clear()  # the browser refuses modules and fonts from files


def test_the_policy_refuses_inline_script(player, faults):
    player.visit("?deal=1")
    player.page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert player.page.evaluate("window.ran") is None
    assert "Content Security Policy" in faults.pop()
