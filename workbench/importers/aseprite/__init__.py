"""Aseprite's own files, and the sheets that it exports with JSON."""
