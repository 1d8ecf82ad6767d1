"""Yarn Spinner 3's language, read, checked and compiled. `engine.dialogue` plays the result."""
