"""Measure the matching of taught answers, and learn its judge."""
