"""Withhold the sentences of a model that do not rest on the site."""
