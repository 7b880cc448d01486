"""Decide whether a block of text draws thin walls or tiles, and call the reader for it."""

from burrow.maze.formats.readers.results import Choices, Reading
from burrow.maze.formats.readers.text.block import Block
from burrow.maze.formats.readers.text.symbols import without_borders
from burrow.maze.formats.readers.text.thin_text import from_thin_text, is_thin
from burrow.maze.formats.readers.text.tile_text import from_tile_text


def from_block(block: Block, choices: Choices) -> Reading:
    if table := without_borders(block.lines):
        block.lines = table
    elif is_thin(block):
        return from_thin_text(block, choices)
    return from_tile_text(block, choices)
