"""What can be deduced from a position, and the features that are built on those deductions.

Read `bits`, `knowledge`, `counting` and `odds` first, in that order. They use these words:

- An *undecided* cell is covered, and not yet proven to be safe or a mine.
- A *clue* is what one open number says: so many of these undecided cells are mines.
- The *frontier* is the undecided cells that touch a number. The *interior* is the other undecided
  cells.
- A field *fits* a position if it agrees with every open number and with the mine count.
"""
