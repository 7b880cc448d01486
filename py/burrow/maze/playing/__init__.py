"""The rules of play: the puzzle, the walk through it, fog and edits."""
