"""One package per panel. Panels never import each other."""
