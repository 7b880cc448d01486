"""Dealing: placing the mines of a field. Start at `deal`."""
