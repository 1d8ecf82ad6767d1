"""Compiled models: reading, posing, lighting and drawing them without GL."""
