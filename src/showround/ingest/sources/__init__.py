"""Knowledge from beside the pages: data files, documents and live figures."""
