"""Running and checking algorithms that learners write.

The code runs in a sandbox, which makes a *recording* of its steps and its answer, as JSON. Outside
the sandbox, that recording is judged by the rules, which gives a *trial*. The code can write any
recording that it likes, so nothing in one is believed unless it counts against the code.
"""
