"""Read the replays of other Minesweeper programs, and write RAWVF.

Each reader extracts a field and mouse events, which `mouse_events.play_events` turns into a Game.
"""
