"""Minesweeper lessons, their drills, and the practice of what was missed."""
