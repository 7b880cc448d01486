"""Read and write mazes as pictures.

To follow the reading, start at `picture.from_pixels`. `ink` separates the walls from the paper, and
`analysis` finds the maze and its coloured spots. `lattice` then tries to fit a square grid. If none
fits, `tracing` finds a route through the pixels of a `plan.FloorPlan`.

`png` and `svg` write pictures.
"""
