"""What the dialogs of the maze view show."""
