"""What the dialogs of Minesweeper show."""
