"""From keys and fingers to moves and edits."""
