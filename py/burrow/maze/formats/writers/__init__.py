"""Write a maze in each format. `writing` lists them, and `saving` puts one on disk."""
