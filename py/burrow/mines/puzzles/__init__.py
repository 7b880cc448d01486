"""Puzzles: small fields on designed boards, which are played by proof alone.

- `puzzle` defines one, and `links` reads it from an address.
- `designs` has the boards of the six chapters, and `sixty.txt` the mines that were chosen for them.
- `rounds` measures how hard a puzzle is, and `making` searches for one that is hard enough.
- `pencil` makes puzzles for paper, in which nothing is uncovered.
- `solving` clears a puzzle by proofs.
"""
