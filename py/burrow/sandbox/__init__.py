"""Running a learner's program, for either game.

A program runs in another Python: a worker in the browser, or a confined process on the command
line. `program` loads it there and describes its errors. All that comes back is JSON, which the
program could have forged, so `replies` checks each value before it is used.
"""
