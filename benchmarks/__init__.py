"""Measure Burrow, and other programs for comparison, in one run. See docs/performance.md."""
