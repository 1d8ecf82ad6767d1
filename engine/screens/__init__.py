"""Screens over a scene: the HUD, menus, shops and messages."""
