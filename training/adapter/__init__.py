"""Teach a reranker how visitors ask. docs/accuracy.md has the method."""
