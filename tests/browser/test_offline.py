import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from freecell import Variant, deal
from tests.support.commands import wait_for
from tests.support.positions import nearly_won
from tests.support.reference import ROOT

MARK = "Next build"
HAS_UPDATE = """navigator.serviceWorker.ready.then((registration) => registration.update())
    .then((registration) => Boolean(registration.waiting), () => false)"""


@pytest.fixture
def player(device):
    player = device(service_workers="allow").visit("?deal=1")
    player.reads("#offline-state", "Ready to play offline")
    return player


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """The site built again, after a change to the page and to the engine."""
    source = tmp_path_factory.mktemp("next")
    for folder in ("py", "web", "tools"):
        shutil.copytree(ROOT / folder, source / folder)
    for name in ("LICENSE", "package.json", "node_modules", "build"):
        (source / name).symlink_to(ROOT / name)
    for name, old in (("web/index.html", "Can move"), ("py/freecell/variants.py", "Eight Off")):
        (source / name).write_text((source / name).read_text().replace(old, MARK))
    subprocess.run(["node", "tools/site/build.js", sys.executable, "dist"], cwd=source, check=True)
    return source / "dist"


def look_for_update(player):
    """Resolves to how the new service worker ends up."""
    return player.page.evaluate(
        """async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => installing.addEventListener('statechange', resolve));
            return installing.state;
        }"""
    )


def test_everything_works_with_the_server_gone(player, host):
    host.stop()
    player.visit("?deal=4242&variant=seahaven").sees(deal(4242, Variant.named("seahaven")))
    player.keys("i", "i", "i")
    expect(player.button("Undo")).to_be_enabled()
    player.menu("Help")
    player.reads("#census-summary", "32,000")
    assert player.page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    player.sit_at(nearly_won())
    player.keys("1", "a", "n")
    player.reaches("playing")
    player.page.goto(player.url + "licences.txt")
    for name in ("Pyodide", "Python", "Kennard", "Inter", "Lucide", "idb", "Workbox"):
        player.reads("body", name)


def test_it_can_be_installed_and_keeps_to_its_own_names(player, host):
    address = player.page.evaluate("document.querySelector('[rel=manifest]').href")
    manifest = player.page.request.get(address).json()
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(player.page.request.get(player.url + icon["src"]).ok for icon in manifest["icons"])
    names = player.page.evaluate(
        """async () => [...await caches.keys(), ...Object.keys(localStorage),
            ...(await indexedDB.databases()).map((database) => database.name)]"""
    )
    assert len(names) >= 3
    assert all(name.startswith("freecell") and host.path in name for name in names)


def test_an_update_survives_a_broken_download_and_is_offered_not_forced(
    player, host, next_build, faults
):
    player.page.evaluate("caches.open('a neighbour')")
    player.keys("1", "a")
    player.reads("#moves", "1")
    host.folder = next_build
    host.requests.clear()
    host.missing.append(".whl")
    assert look_for_update(player) == "redundant"
    player.page.reload()
    player.reaches("playing").keys("2", "b")
    player.reads("#moves", "2")
    expect(player.page.get_by_text(MARK)).to_have_count(0)

    host.missing.clear()
    wait_for(lambda: player.page.evaluate(HAS_UPDATE))
    player.reads("#notices", "A new version is ready")
    player.keys("3", "c")
    player.reads("#moves", "3")
    expect(player.page.get_by_text(MARK)).to_have_count(0)
    assert not [path for path in host.requests if "/pyodide/" in path]

    host.stop()
    player.button("Update now").click()
    player.reads("#figures", MARK)
    player.reaches("playing").reads("#moves", "3")
    player.visit("?deal=1&variant=eight-off").reads("#rules-name", MARK)
    assert "a neighbour" in player.page.evaluate("caches.keys()")
    faults[:] = [fault for fault in faults if ".whl" not in fault]  # the broken download
