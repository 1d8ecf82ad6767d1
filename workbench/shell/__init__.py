"""The main window, which puts the panels together."""
