"""What card effects do: one function for each word of the vocabulary."""
