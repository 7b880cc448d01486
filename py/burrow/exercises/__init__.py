"""Exercises for both games. Each is one TOML file, which the page and `burrow check` mark alike."""
