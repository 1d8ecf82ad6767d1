"""The game engine. It never imports Qt or the workbench."""
