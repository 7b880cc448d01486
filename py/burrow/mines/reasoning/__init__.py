"""What can be deduced from a position, and the features that are built on those deductions.

Read `knowledge`, `counting` and `odds` first, in that order. They use these words:

- An *undecided* cell is covered, and not yet proven to be safe or a mine.
- A *clue* is what an open number or a region says: so many of these undecided cells are mines.
- The *frontier* is the undecided cells that are in a clue. The *interior* is the others.
- A field *fits* a position if it agrees with every clue and with the mine count.
"""
