"""The dialogs that belong to the page, and to no one view."""
