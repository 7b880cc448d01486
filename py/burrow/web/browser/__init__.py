"""Typed wrappers for the browser. No other package imports pyscript or pyodide."""
