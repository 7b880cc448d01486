"""What the worker calls to read the pictures of a book's maker. Only it can import NumPy."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from burrow.maze.formats.readers.pictures.pixels import Picture


def read_shape(picture: "Picture") -> str:
    from burrow.maze.formats.readers.pictures.silhouette import mask_of

    return mask_of(picture.pixels)


def read_clip_art(picture: "Picture") -> str:
    from burrow.maze.formats.readers.pictures.clip_art import clip_art_of

    return clip_art_of(picture.pixels)
