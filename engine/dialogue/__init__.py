"""Playing dialogue, from any scene kind."""
