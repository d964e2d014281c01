"""Fit the classifier of visitors' messages."""
