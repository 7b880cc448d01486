"""The speed coach: where the time goes in Minesweeper, and statistics over weeks and months."""
