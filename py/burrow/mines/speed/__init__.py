"""Playing faster: which idea each move needed, where the time goes, and positions for a rush."""
