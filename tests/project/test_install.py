import subprocess
import sys
import venv
import zipfile

import pytest
from playwright.sync_api import expect

from freecell import deal
from tests.support.commands import running
from tests.support.hosting import DIST
from tests.support.player import Player
from tests.support.reference import ROOT


def test_the_browsers_wheel_holds_only_the_engine():
    (wheel,) = DIST.glob("engine/*/*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "freecell/solver/weights.json" in names
    assert not [name for name in names if "/cli/" in name or "/site/" in name]


@pytest.mark.slow
def test_an_install_elsewhere_serves_the_game_without_node(tmp_path, browser):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q"]
    # Pip builds the same wheel as `./build.sh wheel`, and from a clean clone.
    subprocess.run([*install, f"git+{ROOT.as_uri()}"], cwd=tmp_path, check=True)
    serve = [tmp_path / "env/bin/freecell", "serve", "--port", "0"]
    with running(serve, cwd=tmp_path, env={"PATH": ""}) as server, browser.new_page() as page:
        player = Player(page, server.stdout.readline().split()[-1])
        player.visit("?deal=617").sees(deal(617))
        player.keys("1", "a")
        expect(page.locator("#moves")).to_have_text("1")


def test_pyodide_keeps_its_guard_against_a_crash_on_ios():
    """WebKit bug 293113. Pyodide 314.0.8 has no such guard, so check before moving the pin."""
    (loader,) = DIST.glob("pyodide/*/loader-*.js")
    assert "iPad|iPhone" in loader.read_text()
