"""What only puzzles have: making one on demand, its status line, its stars and the next puzzle."""
