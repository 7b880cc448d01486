"""Read a maze from a picture. Start at `picture.from_picture`.

`grids` reads an upright drawing on a square grid as cells. `tracing` finds a route through any
other picture. Both use `marks` to tell spots from walls, `brush` for a person's corrections, and
`verifying` to check the route against the picture. `pixels` and `masks` are their tools.
"""
