"""What the player keeps. None of it knows the browser: the storage is handed in."""
