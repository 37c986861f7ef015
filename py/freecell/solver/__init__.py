"""The solver. It says `winnable` only with a replayed line, and `lost` only with a proof."""

from freecell.solver.search import EFFORTS, Search, Solution, solve

__all__ = ["EFFORTS", "Search", "Solution", "solve"]
