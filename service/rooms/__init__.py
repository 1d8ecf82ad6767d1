"""Rooms: who sits in them, what they do, and keeping that."""
