"""The values, conditions and effects that only make sense among actors on a map."""

from engine.scenes.arcade.words import actions, places, questions  # noqa: F401  (each adds its words)
from engine.scenes.arcade.words.base import words

ARCADE = words
