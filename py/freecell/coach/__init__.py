"""Advice that rests on the solver: verdicts, hints, the losing move, and a review."""
