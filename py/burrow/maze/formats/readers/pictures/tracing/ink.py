"""Tell ink from paper, in uneven light and in any colour.

The paper's own colour is estimated around each pixel, by wiping out all that is dark and narrow. A
pixel's darkness is how far it falls short of that, so shadows cancel out. Darkness is then divided
by that of the lines nearby, so that a wall under glare is as strong as any other. No threshold is
applied: later stages let faint ink cost more than bare paper and less than a wall.

Light walls on a dark floor are read in the same way, from the picture's negative.
"""

from typing import NamedTuple

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Components, Mask, blocks, typical_width
from burrow.maze.formats.readers.pictures.pixels import (
    Pixels,
    averaged,
    closed,
    filtered,
    grey_of,
    overall_darkness,
    sample,
    threshold,
)

FULL = 255  # The strength of a wall, and the darkness of black.

_BLOCK = 4  # What varies slowly is worked out for squares of this many pixels a side.
_WIDEST_WALL = 1 / 8  # As a share of the picture's longer side.
_LIGHTING_REACH = 1 / 8  # The light is taken to be similar within this share of the picture.
_CONTRAST_REACH = 1 / 30  # A line is compared with the darkest within this share of the picture.
_PAPER_REACH = 1.5  # The paper beside a wall is looked for within this many widths of a wall.
_LEAST_REACH = 4  # In pixels, added for the blur around a thin line.
_DEEPEST_SHADOW = 0.36  # What has less than this share of the light nearby is no shadow.
_PALEST_WALLS = 0.45  # Contrast is raised no further than from this share, or noise becomes walls.
_WALL_QUANTILE = 0.7  # The middle of a line is darker than this share of its pixels.
_LEAST_CONTRAST = 12  # Lines that are fainter than this, out of 255, are noise.
_POLARITY_PIXELS = 500_000  # This many pixels are enough to tell light lines from dark ones.
_DARK_FLOOR = 0.6  # The floor is dark if this share of the pixels near a line is.
_POLARITY_REACH = 1 / 40  # The share of the picture in which a line and its floor are both found.


class Ink(NamedTuple):
    is_light: bool  # Whether it was read from the negative.
    darkness: Pixels  # For red, green and blue.
    strength: Pixels  # From 0 on bare paper to FULL on a wall.
    contrast: int  # The darkness of a usual wall.
    solid: Mask  # Expanses too dark to be paper, such as a desk or a very thick wall.
    paper: Pixels  # The grey of the paper, as if it had no lines.


def find_ink(pixels: Pixels, is_light: bool, *, grey_only: bool = False) -> Ink | None:
    """Measure the ink, or return None if the picture has no lines of this kind.

    With `grey_only`, ink must darken every colour. Pencil does, but blue or red rulings do not.
    """
    tones = FULL - pixels if is_light else pixels
    channels = [np.ascontiguousarray(tones[..., channel]) for channel in range(3)]
    grey, side = grey_of(tones), max(tones.shape)
    if min(grey.shape) < 2 * _BLOCK:
        return None
    light = _around(averaged(grey, _BLOCK), side * _LIGHTING_REACH, grey)
    # Dividing by darker paper than this would only magnify noise.
    dimmest = (light * np.float32(_DEEPEST_SHADOW)).astype(np.uint8)
    solid = grey < dimmest
    reach = round(_PAPER_REACH * _wall_width(channels, dimmest)) + _LEAST_REACH
    papers = [closed(channel, reach) for channel in channels]
    darkness = np.stack(
        [_darkness(*pair, dimmest) for pair in zip(channels, papers, strict=True)], -1
    )
    overall = darkness.min(axis=2) if grey_only else overall_darkness(darkness)
    paper = grey_of(np.stack(papers, -1))
    lit = sample(overall)[sample(paper >= dimmest)]
    if not len(lit) or np.ptp(lit) < _LEAST_CONTRAST:
        return None
    level = threshold(lit[None])
    grain = np.float32(np.median(lit[lit <= level]))
    contrast = max(int(np.quantile(lit[lit > level], _WALL_QUANTILE) - grain), _LEAST_CONTRAST)
    nearby = _around(blocks(overall, _BLOCK, np.maximum), side * _CONTRAST_REACH, grey)
    scale = FULL / np.clip(nearby - grain, np.float32(_PALEST_WALLS * contrast), contrast)
    strength = np.clip((overall - grain) * scale, 0, FULL).astype(np.uint8)
    return Ink(is_light, darkness, strength, contrast, solid & (paper < dimmest), paper)


def seems_light_on_dark(pixels: Pixels) -> bool:
    """Guess whether the lines are light. Lines are thin, so most pixels near one are floor."""
    step = int(np.sqrt(pixels[..., 0].size / _POLARITY_PIXELS)) + 1
    grey = grey_of(pixels[::step, ::step]).astype(np.int16)
    radius = int(max(grey.shape) * _POLARITY_REACH) + 1
    light, dark = filtered(grey, radius, np.maximum), filtered(grey, radius, np.minimum)
    is_busy = light - dark >= (light - dark).max() / 2
    return bool((2 * grey < light + dark)[is_busy].mean() > _DARK_FLOOR)


def _darkness(tones: Pixels, paper: Pixels, dimmest: Pixels) -> Pixels:
    shortfall = (paper - np.minimum(tones, paper)).astype(np.uint16)
    return (shortfall * FULL // np.maximum(np.maximum(paper, dimmest), 1)).astype(np.uint8)


def _wall_width(channels: list[Pixels], dimmest: Pixels) -> float:
    """Estimate the width of the walls from the most winding shape, allowing for very wide ones."""
    tones = np.minimum(np.minimum(channels[0], channels[1]), channels[2])
    radius = int(max(tones.shape) * _WIDEST_WALL / 2 / _BLOCK) + 1
    paper = _enlarged(closed(blocks(tones, _BLOCK, np.maximum), radius), tones)
    darkness = _darkness(tones, paper, dimmest) * (paper >= dimmest)
    if not np.ptp(sample(darkness)):
        return 0
    shapes = Components(darkness > threshold(sample(darkness)), diagonal=True)
    most_winding = int(shapes.runs.argmax())
    return typical_width(shapes.labels[shapes.window(most_winding)] == most_winding)


def _around(in_blocks: Pixels, reach: float, like: Pixels) -> Pixels:
    """Return the highest of the blocks within `reach` pixels of each pixel."""
    return _enlarged(filtered(in_blocks, int(reach / _BLOCK) + 1, np.maximum), like)


def _enlarged(in_blocks: Pixels, like: Pixels) -> Pixels:
    whole = np.pad(in_blocks, (0, 1), mode="edge").repeat(_BLOCK, 0).repeat(_BLOCK, 1)
    return whole[: like.shape[0], : like.shape[1]]
