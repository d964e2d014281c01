"""On allergens and diets a model may point and quote, but never speak for itself."""
