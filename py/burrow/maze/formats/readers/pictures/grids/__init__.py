"""Read an upright drawing on a square grid as a maze of cells. Start at `drawing`."""
