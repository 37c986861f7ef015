"""What is timed, on CPython and on Pyodide alike."""

import time

from freecell import Variant, deal, solve


def solved(
    effort: str, first: int, last: int, cells: int = 4, positions: int = 10**6
) -> list[dict[str, float]]:
    rows = []
    for number in range(first, last + 1):
        start = deal(number, Variant.named(cells=cells))
        began = time.process_time()
        found = solve(start, effort, positions)
        rows.append(
            {
                "seconds": time.process_time() - began,
                "deal": number,
                "positions": found.positions,
                "length": found.length or 0,
                "won": found.verdict == "winnable",
                "lost": found.verdict == "lost",
            }
        )
    return rows
