"""Read mazes that are typed or drawn in characters.

`block` finds the maze's lines within the text, with help from `code` and `margins`. `drawings` then
hands those lines to `thin_text` if the walls are lines such as `+--+`, or else to `tile_text`,
which uses `symbols` to split the lines and `walls` to tell wall from floor.
"""
