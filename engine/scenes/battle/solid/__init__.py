"""A battle in 3D."""
