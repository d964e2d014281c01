"""The guide with a language model. The model names things; all that it says or does is checked."""
