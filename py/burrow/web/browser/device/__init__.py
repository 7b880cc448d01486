"""What goes in and out of the device: files, pictures, paper, storage and sound."""
