"""Hosts give a game its time, input and screen. They hold no game logic."""
