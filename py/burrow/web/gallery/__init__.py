"""The gallery, which shows a maze from each generator side by side."""
