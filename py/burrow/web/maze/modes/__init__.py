"""The modes of a maze. They reach each other only through commands."""
