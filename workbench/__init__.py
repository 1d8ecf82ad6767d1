"""The desktop editor and the command line."""
