"""Check what a model says against what the site says."""
