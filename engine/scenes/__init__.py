"""Scene kinds, by the kind of document that each plays."""

from engine.core.scene import Scene
from engine.scenes.arcade.scene import ArcadeScene
from engine.scenes.screen import ScreenScene
from engine.scenes.timeline.scene import TimelineScene

SCENES: dict[str, type[Scene]] = {"map": ArcadeScene, "timeline": TimelineScene, "screen": ScreenScene}
