"""The solver against fc-solve, in CPU time, on deals that it was not trained or tuned on."""

import resource
import shutil
import subprocess
import sys
from statistics import mean, median

from freecell import deal, write_board
from tools.bench.pyodide import on_pyodide
from tools.bench.workload import solved

Rows = list[dict[str, float]]

BATCH = 500  # the two solvers take turns, so that a change in the machine's speed touches both
FAMOUS = (617, 1941, 10692, 31465)


def cpu_time(*command: object, given: str = "") -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(list(map(str, command)), input=given, text=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def average(rows: Rows, field: str = "seconds") -> float:
    return mean(row[field] for row in rows)


def run(deals: int) -> None:
    if not shutil.which("fc-solve"):
        sys.exit("This compares with fc-solve. On Debian, install freecell-solver-bin.")
    quick: Rows = []
    peer = 0.0
    for first in range(1, deals + 1, BATCH):
        last = min(first + BATCH - 1, deals)
        peer += cpu_time("freecell-solver-range-parallel-solve", first, last, last, "-l", "lg")
        quick += solved("quick", first, last)
    peer /= deals
    hardest = max(quick, key=lambda row: row["positions"])
    print(f"fc-solve -l lg, deals 1-{deals}: {peer * 1000:.3f} ms a deal")
    print(
        f"quick, deals 1-{deals}: {average(quick) * 1000:.1f} ms, {average(quick) / peer:.1f} x;"
        f" {mean(row['positions'] <= 5000 for row in quick):.2%} within 5,000 positions;"
        f" {sum(not (row['won'] or row['lost']) for row in quick)} unsettled;"
        f" most positions {hardest['positions']:,} (deal {hardest['deal']})"
    )
    for number in FAMOUS:
        print(f"  deal {number}: {solved('quick', number, number)[0]['positions']:,} positions")

    short, best = solved("short", 1, 100), solved("best", 1, 100)
    for name, rows, ratio in (
        ("short", short, f"{average(short) / peer:.0f} x"),
        ("best", best, f"{average(best) / average(short):.1f} x short"),
    ):
        print(
            f"{name}, deals 1-100: won {sum(row['won'] for row in rows)}, mean"
            f" {average(rows, 'length'):.2f} moves; {average(rows) * 1000:.0f} ms, {ratio}"
        )

    board = write_board(deal(11982))
    theirs = median(cpu_time("fc-solve", "-l", "crooked-nose", given=board) for _ in range(5))
    proofs = [solved("quick", 11982, 11982)[0] for _ in range(3)]
    ours = median(proof["seconds"] for proof in proofs)
    print(
        f"11982: lost {proofs[0]['lost']} in {proofs[0]['positions']:,} positions; {ours:.2f} s,"
        f" {ours / theirs:.1f} x fc-solve -l crooked-nose ({theirs:.2f} s);"
        f" won with five cells {solved('quick', 11982, 11982, 5)[0]['won']}"
    )

    calls = [("quick", 1, 500), ("short", 1, 100), ("best", 1, 20), ("quick", 11982, 11982)]
    natives = [quick[:500], short, best[:20], proofs]
    for call, native, found in zip(calls, natives, on_pyodide(*calls), strict=True):
        seconds = average(found["rows"])
        print(
            f"Pyodide, {call[0]}, deals {call[1]}-{call[2]}: {seconds * 1000:.0f} ms,"
            f" {seconds / average(native):.1f} x CPython"
        )
