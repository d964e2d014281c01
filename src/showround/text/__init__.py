"""Text in any language: its normal form, its tokens and sentences, and the typed values in it."""
