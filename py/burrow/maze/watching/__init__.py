"""Watching an algorithm: its steps on a timeline, and its code and variables at each step."""
