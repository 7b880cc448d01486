"""Draw maze scenes on the page, as divs or on a canvas, with SVG layers above and below."""
