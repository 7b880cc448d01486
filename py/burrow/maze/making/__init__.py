"""The stages that turn settings into a maze: shaping, digging, adding loops and placing ends."""
