"""Fonts, shaders, icons and templates, found with importlib.resources."""
