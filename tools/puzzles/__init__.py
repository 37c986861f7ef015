"""Mines puzzles from plausible play, and proves them."""
