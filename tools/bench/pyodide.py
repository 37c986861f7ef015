"""The workload on Pyodide."""

import json
import subprocess
from pathlib import Path
from typing import Any


def on_pyodide(*calls: tuple[object, ...]) -> list[dict[str, Any]]:
    """For each call of `workload.solved`: its `rows`, and the `heap` in bytes after it."""
    script = Path(__file__).with_name("in-pyodide.js")
    printed = subprocess.check_output(["node", script, *map(json.dumps, calls)])
    runs: list[dict[str, Any]] = json.loads(printed)
    return runs
