"""Looking back at games: the review of each move, and the statistics."""
