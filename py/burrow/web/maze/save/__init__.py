"""Taking a maze away: as a file, a link or a printed page."""
