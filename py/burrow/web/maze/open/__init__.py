"""Opening a maze from a file or a picture."""
