"""Drawing scenes: as divs or on a canvas, through one camera."""
