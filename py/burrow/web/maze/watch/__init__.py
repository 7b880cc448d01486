"""Watching a generator or solver run, step by step."""
