"""Pages that are only links: home, the map of the journey, the calendar and Learn."""
