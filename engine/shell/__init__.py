"""What surrounds every game: options, notifications, pausing, bindings, settings and saves.

It sits between a host and the `Loop`, draws over the game's frame, and takes no part in the game's state.
"""
