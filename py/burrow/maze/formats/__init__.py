"""Read and write maze files. Start at `opening.open_file` to read, and `writing.write` to write."""
