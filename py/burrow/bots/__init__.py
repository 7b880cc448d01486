"""Minesweeper bots that learners write: a function `choose(position)` that gives a cell to open.

As with maze solvers, a sandbox makes a *recording* of the bot's clicks. Outside the sandbox they
are played again and judged by the exact odds, which gives a *trial*.
"""
