"""What is loaded apart from the page: packs, the editor, the worker and the offline copy."""
