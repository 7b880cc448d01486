"""Why a cell is safe or a mine, step by step. Hints, review, lessons and the command share it."""
