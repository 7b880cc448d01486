"""Explain why a cell is safe or a mine, in steps that a person can follow.

`reasoning` finds out *which* cells are certain, by methods too long to show. This package then
searches for a short *why*. Hints, the review, the lessons and `burrow mines explain` all use it.

Start at `proof`, which tries `inferences`, `chains` and `mine_count` in turn. `steps` puts the
result into words.
"""
