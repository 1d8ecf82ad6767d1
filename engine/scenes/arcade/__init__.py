"""Arcade scenes: actors on a tile map, simulated as columns of integers so that crowds stay cheap."""
