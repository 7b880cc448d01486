"""Playing a field: moves, hints, odds, autoplay, the result, and choosing the next field."""
