import json
import os
import signal
from urllib.request import urlopen

import pytest

from freecell import deal, write_board
from tests.support.commands import FREECELL, running


def reports(result):
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_deal_prints_a_board_that_it_reads_back(freecell):
    board = freecell("deal", 617).stdout
    assert board == write_board(deal(617))
    assert freecell("deal", "-", given=board.lower()).stdout == board


@pytest.mark.parametrize(
    "options", [(), ("--variant", "seahaven"), ("--cells", 2, "--limit", "simple")]
)
def test_check_accepts_what_solve_prints(freecell, options):
    checked = freecell("check", 3, "-", *options, given=freecell("solve", 3, *options).stdout)
    assert (checked.returncode, checked.stdout[:7]) == (0, "Wins in")


def test_check_fails_unless_the_moves_win(freecell):
    assert freecell("check", 1, "-", given="1a").returncode == 1
    illegal = freecell("check", 1, "-", given="1a 2a")
    assert (illegal.returncode, "Move 2 (2a)" in illegal.stderr) == (2, True)


def test_json_keeps_the_order_asked_and_any_verdict_exits_0(freecell, tmp_path):
    (tmp_path / "board.txt").write_text(write_board(deal(2)), "utf-16")
    found = reports(freecell("solve", "1-3", 11982, "board.txt", "--json", "--positions", 2000))
    assert [report["deal"] for report in found] == [1, 2, 3, 11982, None]
    assert [report["verdict"] for report in found][2:] == ["winnable", "unknown", "winnable"]
    assert found[1]["moves"] == found[4]["moves"]
    assert {"length", "positions", "seconds"} <= set(found[0])
    assert reports(freecell("solve", 1, "--cells", 1, "--json"))[0]["verdict"] == "lost"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal 0", "1 to 8,589,934,591"),
        ("deal missing.txt", "missing.txt: there is no such file"),
        ("deal .", "Is a directory"),
        ("deal /dev/zero", "over 1 MB"),
        ("deal 1 --cells 99", "0 to 8 cells"),
        ("solve 9-1", "runs backwards"),
        ("solve 1 --effort hard", "quick"),
        ("solve 1 --positions 0", "whole number"),
        ("check - -", "Only one"),
        ("census --list --file missing.db", "no such file"),
        ("serve --port 99999", "65,535"),
        ("", "COMMAND"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(freecell, arguments, cause):
    result = freecell(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize("command", ["serve", "deal", "solve", "check", "census"])
def test_help_shows_examples(freecell, command):
    assert f"examples:\n  freecell {command}" in freecell(command, "--help").stdout


LONG_RUN = [*FREECELL, "solve", "1-8589934591", "--effort", "quick", "--jobs", "2"]


def test_ctrl_c_stops_cleanly():
    with running(LONG_RUN, start_new_session=True) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)
        assert (process.returncode, errors) == (130, "")


def test_a_closed_pipe_stops_cleanly():
    with running(LONG_RUN) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (141, "")


def test_serve_prints_an_address_that_works():
    with running([*FREECELL, "serve", "--port", "0"]) as process:
        address = process.stdout.readline().split()[-1]
        assert address.startswith("http://127.0.0.1:")
        with urlopen(f"{address}?deal=617") as response:
            assert b"<title>FreeCell</title>" in response.read()
