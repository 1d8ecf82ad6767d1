"""The sample games, data only."""
