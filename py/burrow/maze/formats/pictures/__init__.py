"""Mazes as pictures, read and written."""
