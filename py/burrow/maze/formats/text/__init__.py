"""Readers of mazes that are typed or drawn in characters."""
