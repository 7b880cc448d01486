"""The journey: its worlds and levels, and how features are placed in a level's maze."""
