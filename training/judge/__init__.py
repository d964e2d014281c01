"""Learn the adapters that judge whether a taught answer fits a question."""
