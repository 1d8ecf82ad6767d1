"""Frames, and how they become pixels."""
