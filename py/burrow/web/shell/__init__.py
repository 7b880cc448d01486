"""The parts of the page that all views share: the header, the status line, long work and Help.

`app.py` starts them and connects them to the router. `page.py` is the host that controllers get.
"""
