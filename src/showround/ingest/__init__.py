"""Read a folder or crawl a URL, and cut its pages into sections and items."""
