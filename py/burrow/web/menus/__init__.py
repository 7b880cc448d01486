"""The views that consist only of links: home, the map of the journey, the calendar and Learn."""
