"""Playing a maze: the rules of a move, the player's walk, fog, edits and difficulty."""
