"""The maze view."""
