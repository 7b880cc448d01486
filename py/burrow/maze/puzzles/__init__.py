"""The sixty maze puzzles: small rooms in which every move needs thought."""
