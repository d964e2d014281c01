"""Fit the weights that rank items and places."""
