"""The field on the page: drawing it, and turning input on it into events."""
