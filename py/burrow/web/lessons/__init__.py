"""The Minesweeper lessons.

Each lesson has a worked example (`example.py`) and any number of drills (`drills.py`). The list of
lessons also offers the positions that the player got wrong in their own games, called misses.
"""
