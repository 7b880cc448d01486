"""Read and write fields, positions and replays as files and links. Start at `reading`."""
