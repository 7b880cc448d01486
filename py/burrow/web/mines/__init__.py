"""The Minesweeper view."""
