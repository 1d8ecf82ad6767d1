"""The values, conditions and effects that every scene kind has."""

from engine.rules.words import journey, order, questions, talking  # noqa: F401  (importing one adds its words)
from engine.rules.words.base import item_of, text_of, words
from engine.rules.words.effects import show

__all__ = ["SHARED", "item_of", "show", "text_of"]

SHARED = words
