"""The book maker."""
