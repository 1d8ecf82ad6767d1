"""One package for each kind of scene. Checks use parts of them, so this file loads none: `registry` does."""
