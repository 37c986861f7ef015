"""A game to the win in Firefox and WebKit, by Selenium: Playwright cannot drive Debian's."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains

from tests.support.commands import wait_for
from tests.support.player import PLACE_OF, READ_TABLE, piles_of
from tests.support.positions import winning_game


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.fail(f"{names[0]} is not on PATH. docs/architecture.md says what to install.")
    return found


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    if not os.environ.get("DISPLAY"):
        pytest.fail("WebKit needs a display. Run this under xvfb-run.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1200, 850)
        yield started


def test_a_game_is_won_by_drags_and_clicks_and_is_still_won_offline(driver, host):
    def run(function, *arguments):
        return driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def point(selector, down):
        place = run(PLACE_OF, driver.find_element("css selector", selector))
        return int(place["x"] + place["width"] / 2), int(place["y"] + down)

    def shows(selector, text):
        wait_for(
            lambda: text in run("(s) => document.querySelector(s)?.textContent ?? ''", selector)
        )

    game = winning_game(5)
    driver.get(f"{host.url}?deal=5")
    for at, turn in enumerate(game.turns):
        before, move = game.position_at(at), turn.moves[0]
        wait_for(lambda before=before: run(READ_TABLE) == piles_of(before))
        actions = ActionChains(driver, duration=0)
        mouse = actions.w3c_actions.pointer_action
        mouse.move_to_location(*point(f'[data-card="{before.moved_cards(move)[0]}"]', 6))
        mouse.click() if at % 2 else mouse.pointer_down()
        mouse.move_to_location(*point(f'[data-pile="{move.target}"]', 14))
        mouse.click() if at % 2 else mouse.pointer_up()
        actions.perform()
    shows("#win-remark", "par")
    shows("#win-moves", str(game.move_count))
    shows("#offline-state", "Ready")
    host.stop()
    # Not the driver's own refresh, which in Firefox goes round the service worker.
    run("() => { delete document.body.dataset.state; location.reload(); }")
    wait_for(lambda: run("() => document.body?.dataset.state") == "won")
    driver.find_element("css selector", "#undo-button").click()
    wait_for(lambda: run(READ_TABLE) == piles_of(game.position_at(len(game.turns) - 1)))
