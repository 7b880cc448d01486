"""Walking a maze: moves, hints, rules and results."""
