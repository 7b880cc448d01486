"""The modes of Minesweeper."""
