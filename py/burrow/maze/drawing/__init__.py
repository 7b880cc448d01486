"""What a maze looks like, for the page, the terminal and files alike."""
