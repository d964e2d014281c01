"""A built site in a folder: which files are public, which are pages, and what is wrong when there are none."""
