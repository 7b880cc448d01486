"""Mazes in and out of the page: files, pictures, links and worksheets."""
