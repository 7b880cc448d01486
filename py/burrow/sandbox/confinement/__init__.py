"""Confines a process so that it can reach no file, process or socket. For CPython only."""
