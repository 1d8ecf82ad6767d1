"""Play mode: the game in an OpenGL viewport, with its controls and the variable watch."""

from workbench.panels.play.changes import ChangeList
from workbench.panels.play.controls import PlayPanel
from workbench.panels.play.player import Player
from workbench.panels.play.watch import VariableWatch

__all__ = ["ChangeList", "PlayPanel", "Player", "VariableWatch"]
