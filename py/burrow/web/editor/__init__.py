"""What both playgrounds share: the editor, its drafts, and running a program."""
