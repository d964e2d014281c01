"""Learn which messages ask nothing of a site. docs/accuracy.md has the method."""
