import gzip
import re

from playwright.sync_api import expect

from freecell import Game, deal, read_board, read_moves
from freecell.census.table import shipped_bounds
from freecell.learning import library
from tests.support.commands import wait_for
from tests.support.hosting import DIST

LESSONS = library.lessons()
PUZZLE = next(it for it in library.puzzles() if (it["kind"], it.get("moves")) == ("home", 3))
SAID = "#notices"


def solve_puzzle(player, puzzle):
    solved, game = (Game(read_board(puzzle["board"])) for _ in range(2))
    solved.add_line(read_moves(solved.start, " ".join(puzzle["solution"])))
    for turn in solved.turns:
        player.type_move(turn.moves[0], game.position)
        game.play(turn.moves[0])
        player.sees(game.position)
    player.mentions(SAID, "Solved.")


def test_a_first_visit_has_cards_and_takes_a_move_before_python_comes(phone, host):
    host.stalled.append(".wasm")
    phone.visit().mentions(SAID, "Get all four suits home")
    number = int(phone.page.url.rpartition("=")[2])
    assert shipped_bounds("freecell", number).high <= 1
    game = Game(deal(number), number)
    phone.sees(game.position)
    phone.button("New to FreeCell?").tap()
    expect(phone.page.locator("#welcome .picture")).to_have_count(4)
    phone.button("Just play", "#welcome").tap()
    card = game.position.columns[0][-1]
    phone.tap(card, "a")
    phone.has(card, "a")
    phone.mentions("#loading", "Loading the rules")
    expect(phone.page.locator("#loading")).to_be_visible()
    host.released.set()
    game.play("1a")
    phone.reads("#moves", "1")
    phone.sees(game.position)
    expect(phone.page.locator("#loading")).to_be_hidden()

    needed = {path.removeprefix(host.path) or "index.html" for path in host.requests}
    assert [name for name in needed if re.fullmatch(r"learning-.*\.json", name)] == []
    assert sum(len(gzip.compress((DIST / name).read_bytes(), 6)) for name in needed) < 5.6e6
    phone.visit().sees(game.position)
    phone.reads(SAID, "")


def test_a_link_shows_the_rules_while_it_loads_to_a_newcomer_only(player, host):
    host.stalled.append(".wasm")
    player.visit("?deal=5", "loading")
    expect(player.page.locator("#splash .pictured").first).to_be_visible()
    host.released.set()
    player.reaches("playing")
    player.visit("?deal=abc", "error")
    assert player.page.locator("#splash .pictured").count() == 0


def test_a_lesson_lets_the_habit_fail_and_leaves_the_game_alone(player):
    game = player.started()
    player.set("Autoplay", "all")
    player.menu("Learn")
    player.button("Hunt the aces").click()
    player.sees(library.game_of(LESSONS["aces"][0]).start)
    expect(player.page.locator(".notice")).to_have_count(1)
    player.button("Try the tempting move").click()
    player.mentions(SAID, "you had room for one. This position is lost: no card can ever go home")
    before = player.stored("games")
    player.button("Try again").click()
    player.reads("#moves", "0")
    player.keys("v")
    player.mentions("#brief", "The coach sits this one out")
    player.keys("6", "b", "6", "5")
    expect(player.button("Next", SAID)).to_be_focused()
    player.keys("Enter")
    second = library.game_of(LESSONS["aces"][1])
    player.sees(second.start)
    player.play(second, "1b")
    player.page.reload()
    player.reaches("playing").sees(second.position)
    player.play(second, "c1", "18")
    player.keys("1", "c")
    player.mentions(SAID, "Take the cheap ace first only if")
    assert player.stored("games") == before

    player.button("Puzzles on this").click()
    expect(player.page).to_have_url(re.compile(r"\?puzzle=\w{6}$"))
    name = player.page.url.rpartition("=")[2]
    assert [it["theme"] for it in library.puzzles() if it["id"] == name] == ["aces"]
    player.button("Back to the game").click()
    player.sees(game.position)
    assert [(it["assisted"], it["record"]) for it in player.stored("games")] == [
        (False, before[0]["record"])
    ]
    assert player.stored("results") == []
    player.menu("Learn")
    player.reads("#learn-course", f"1 of {len(LESSONS)} done")


def test_a_puzzle_by_link_with_hints_then_cleanly_and_its_progress_moves_with_a_backup(device):
    player, start = device(), read_board(PUZZLE["board"])
    player.visit(f"?puzzle={PUZZLE['id'].upper()}").sees(start)
    player.mentions(SAID, "home in 3 moves")
    player.tool("Hint")
    player.mentions(SAID, "next.")
    player.tool("Hint")
    expect(player.page.locator(".arrows .arrow")).to_have_count(1)
    wait_for(lambda: player.stored("attempts"))
    player.page.reload()
    player.reaches("playing")
    solve_puzzle(player, PUZZLE)
    player.mentions(SAID, "It will come back")
    player.button("Next puzzle", SAID).click()
    player.reads("#moves", "0")
    player.page.go_back()
    player.sees(start)
    solve_puzzle(player, PUZZLE)
    assert sorted(it["outcome"] for it in player.stored("attempts")) == ["helped", "solved"]
    assert player.stored("games") == []

    other = device().visit("?puzzle=nonsense", "error")
    other.mentions("#splash", "There is no such puzzle")
    other.button("Play on").click()
    backup = player.export()
    assert other.import_file(backup) == "Imported your progress."
    other.keys("Escape")
    other.menu("Learn")
    other.mentions("#learn-ladder", "Solved: 1 of")


def test_the_net_catches_a_blunder_which_comes_back_as_a_puzzle(player):
    step = LESSONS["rush"][0]
    game = player.sit_at(library.game_of(step).start)
    player.set("Safety net", True)
    player.play(game, step["trap"])
    player.mentions(SAID, "home loses the game. This position is lost")
    player.button("Take me back").click()
    player.sees(game.start)
    assert [it["assisted"] for it in player.stored("games")] == [True]
    player.menu("Learn")
    player.mentions("#learn-own-state", "Still to put right: 1 of 1")
    player.button("Your own mistakes").click()
    player.mentions(SAID, "home here, which loses")
    player.keys(*step["trap"])
    player.mentions(SAID, "This position is lost")

    player.button("Back to the game").click()
    player.reads("#deal-name", "Custom board")
    player.play(Game(game.start), step["trap"])
    player.coach("Give up")
    wait_for(lambda: [it.get("causes") for it in player.stored("results")] == [{"home": 1}])
    player.menu("Statistics")
    player.mentions("#causes", "Sent a needed card home")
    player.button("Lesson: Do not rush home").click()
    player.reads("#deal-name", "Do not rush home")
