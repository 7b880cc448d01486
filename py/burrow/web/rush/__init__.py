"""Rush: three minutes of Minesweeper positions against the clock."""
