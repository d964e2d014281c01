"""The routes that visitors, deploys and monitors call."""
