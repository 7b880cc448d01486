"""The book maker, in which a player sets up a book of puzzles and prints or downloads it."""
