"""Sheets of mazes, without playing one first."""
