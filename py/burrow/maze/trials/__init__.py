"""Judging the solvers and generators that learners write.

A program runs in a sandbox, which makes a *recording* of its steps and its answer, as JSON. Outside
the sandbox, that recording is judged by the rules, which gives a *trial*. A program could forge any
recording, so nothing in one is believed unless it counts against the program.
"""
