"""The generators side by side."""
