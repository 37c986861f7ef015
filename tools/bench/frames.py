"""How many frames come on time while cards move, on a phone-sized page with a slow processor."""

from collections.abc import Callable

from playwright.sync_api import Page, expect

from freecell import Game, deal, solve
from freecell.notation.addresses import write_address

SLOWDOWN = 4
ROUNDS = 5
LATE_MS = 1.5 * 1000 / 60
AT_REST = """new Promise((done) => setTimeout(done, 300))
    .then(() => Promise.allSettled(document.getAnimations().map((each) => each.finished)))"""


def frames_during(page: Page, act: Callable[[], object]) -> list[float]:
    page.evaluate("void (window.stopWatching = watchFrames())")
    act()
    page.evaluate(AT_REST)
    gaps: list[float] = page.evaluate("stopWatching()")
    return gaps


def drag(page: Page) -> None:
    box = page.locator(".column .card:last-child").first.bounding_box()
    assert box
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"] + 150, steps=30)
    page.mouse.move(box["x"] + 20, box["y"] + 20, steps=30)
    page.mouse.up()


def measure_frames(page: Page, site: str) -> None:
    game = Game(deal(5), 5)
    game.add_line(solve(game.start).moves)
    last = game.turns[-1].moves[0]
    ending = write_address(game.position_at(len(game.turns) - 1), None)
    page.set_viewport_size({"width": 390, "height": 844})
    protocol = page.context.new_cdp_session(page)
    gaps: dict[str, list[float]] = {"a deal": [], "a drag": [], "the finish": []}
    for _ in range(ROUNDS):
        protocol.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.goto(site + ending)
        expect(page.locator("#offline-state")).to_contain_text("Ready", timeout=60_000)
        protocol.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        gaps["the finish"] += frames_during(
            page, lambda: page.keyboard.type(last.source + last.target)
        )
        page.evaluate(AT_REST)
        gaps["a deal"] += frames_during(page, lambda: page.keyboard.press("n"))
        gaps["a drag"] += frames_during(page, lambda: drag(page))
    protocol.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    for name, times in gaps.items():
        share = sum(time < LATE_MS for time in times) / len(times)
        print(
            f"During {name}, {SLOWDOWN} x slower, {share:.0%} of {len(times)} frames were on time"
        )
