"""What lies around the board while an algorithm is watched."""
