"""From settings to a maze: its shape, its digging, its loops and its ends."""
