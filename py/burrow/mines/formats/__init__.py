"""Fields, positions and replays as files."""
