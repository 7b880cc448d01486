"""Opening and saving files. This is imported only when the player first uses a file."""
