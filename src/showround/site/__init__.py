"""A site as the guide knows it: pages, sections and items, with their ids and paths."""
