"""How the bots differ."""

SKILLS = ("poor", "fair", "good")
NOBODY = "none"
"""The skill of a player who gives no command at all."""
