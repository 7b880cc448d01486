"""The player's stored data. None of this package needs a browser: the storage is handed in.

`kinds.py` declares what can be stored, `records.py` parses it, and `store.py` reads and writes it.
"""
