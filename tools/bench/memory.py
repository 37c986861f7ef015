"""The memory of a search that uses its whole budget."""

import resource
import subprocess
import sys

from freecell.coach.knowledge import LARGEST_BUDGET
from tools.bench.pyodide import on_pyodide

DEAL, CELLS = 982, 2  # reported to take three billion positions


def run() -> None:
    command = f"-m freecell solve {DEAL} --cells {CELLS} --effort quick --positions 1000000"
    subprocess.run([sys.executable, *command.split()], check=True)
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit
    print(f"Command line, 1,000,000 positions: {peak / 1e6:.0f} MB at most")

    longest = ("quick", DEAL, DEAL, CELLS, LARGEST_BUDGET)
    before, once, twice = on_pyodide(("quick", 1, 1), longest, longest)
    print(
        f"Pyodide's whole heap: {before['heap'] / 1e6:.0f} MB at rest,"
        f" {once['heap'] / 1e6:.0f} MB after {once['rows'][0]['positions']:,} positions,"
        f" {twice['heap'] / 1e6:.0f} MB after as many again"
    )
