"""Outside answers, which sit beside the checkout and are not part of it."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests" / "samples"


def reference(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"the reference file ../shared/data/{name} is absent")
    return path


def fewest_cells():
    lines = reference("fewest-cells.txt").read_text().splitlines()
    return dict(map(int, line.split()) for line in lines)


def published_solutions():
    """By deal number: the text, with its heading."""
    parts = reference("published-solutions.txt").read_text().split("#")[1:]
    return {int(part.split()[0]): f"#{part}" for part in parts}
