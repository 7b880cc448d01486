"""Read a maze from a text, a document or a picture.

`reading` tells the format, and calls its reader in `text`, `documents` or `pictures`. Each returns
one of the `results`. `markers` and `remarks` find the ends for all that have cells.
"""
