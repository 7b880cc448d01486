"""Mazes on paper. A book picks mazes, `pages` lays them out, and HTML or PDF shows the marks.

Lengths are in millimetres, from the top left of the page.
"""
