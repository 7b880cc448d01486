"""The playground for Minesweeper bots: the editor of `web/code`, beside a field."""
