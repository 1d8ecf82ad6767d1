"""Editing Yarn as the writer's own text: from a file's lines to the same with only what was meant changed."""
