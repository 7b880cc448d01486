"""The names that people give to themselves and to their levels."""

LONGEST_NAME = 30


def tidy_name(typed: str) -> str:
    """Return a name on one line, cut to length, and without characters that cannot be stored."""
    words = typed.encode(errors="ignore").decode().split()
    return "".join(letter for letter in " ".join(words) if letter >= " ")[:LONGEST_NAME].strip()
