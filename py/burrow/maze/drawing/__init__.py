"""The geometry and colours of a drawn maze, shared by the page, the terminal and files."""
