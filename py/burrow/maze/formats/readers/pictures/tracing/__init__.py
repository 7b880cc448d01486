"""Trace a route through a photograph, or any picture without a square grid. Start at `stages`."""
