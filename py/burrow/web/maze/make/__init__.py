"""Making a maze: generating a new one, and editing one by hand."""
