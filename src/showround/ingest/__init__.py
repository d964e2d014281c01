"""Read a folder or crawl a URL, and extract its pages' sections and items."""
