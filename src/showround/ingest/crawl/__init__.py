"""Reading a live site."""
