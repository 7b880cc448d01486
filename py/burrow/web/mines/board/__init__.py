"""The board: the marks on its cells, the table that draws it, and the input on it."""
