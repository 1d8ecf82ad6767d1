"""Hosts give a game its time, input and screen. They hold no game logic."""

import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # pygame's greeting would spoil JSON on standard output
