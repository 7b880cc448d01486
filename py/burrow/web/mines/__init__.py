"""The Minesweeper view.

- `controller.py` holds the `attempt.py` on show, and executes the commands in `commands.py`.
- `mode.py` is the base of all modes. Each mode gives its part of the screen (`screen_parts.py`),
  and `screen.py` adds what all modes share.
- `layout.py` is the markup, and `view.py` draws each screen in it.
- `play/`, `puzzles/`, `review/`, `train/` and `open/` each hold one feature. `board/` draws.
"""
