"""The book maker, in which a player sets up a book of mazes and prints or downloads it."""
