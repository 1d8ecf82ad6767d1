"""Sounds and music as samples, made or decoded a piece at a time. It touches no device."""
