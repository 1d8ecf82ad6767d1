"""Playing a flow: which scene follows which, transitions, overlays, saved games and cheat codes."""
