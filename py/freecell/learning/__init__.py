"""Lessons and puzzles: positions with a goal, and the judging of a try at one."""
