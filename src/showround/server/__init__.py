"""The running product: the ASGI app, its routes and console, and its background work."""
