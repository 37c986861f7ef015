"""Benchmarks. docs/solver.md and docs/architecture.md give their figures."""
