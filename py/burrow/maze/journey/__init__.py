"""The journey: its levels, and how an idea is worked into a maze."""
