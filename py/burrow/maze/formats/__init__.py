"""Read and write maze files. Start at `readers.opening.open_file` or `writers.writing.write`."""
