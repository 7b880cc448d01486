"""Read mazes from JSON and XML: Burrow's own, Tiled maps, and other programs' matrices."""
