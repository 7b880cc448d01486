"""What the game shares with the lessons: stepping through proofs, and practising mistakes."""
