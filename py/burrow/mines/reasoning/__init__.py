"""What can be known from the open numbers alone, and what to do with it."""
