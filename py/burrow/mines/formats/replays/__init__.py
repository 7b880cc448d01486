"""Replays. Each reader gives a field and mouse events to the one player."""
