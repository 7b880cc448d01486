"""Lessons, their drills, and exercises made from a player's own mistakes."""
