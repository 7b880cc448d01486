"""Read a map from the Tiled editor, as JSON or as TMX.

`tmx` gives a TMX file the structure of the JSON. `layers` takes the layers out of their groups and
unpacks their tiles. `walls` and `ends` find those, and `maps` makes the maze of them.
"""
