"""Building a land from a map and a `land` document. All of it is only seen, and none of it is in a pack."""
