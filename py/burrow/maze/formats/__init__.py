"""Mazes as files."""
