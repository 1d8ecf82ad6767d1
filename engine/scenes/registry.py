"""Scene kinds, by the kind of document that each plays."""

from collections.abc import Callable

from engine.core.context import Context, Destination
from engine.core.scene import Scene
from engine.scenes.arcade.scene import ArcadeScene
from engine.scenes.novel import NovelScene
from engine.scenes.screen import ScreenScene
from engine.scenes.timeline.scene import TimelineScene

# These are loaded when first played, so that a game with none starts sooner.


def _battle(game: Context, destination: Destination) -> Scene:
    from engine.scenes.battle.scene import BattleScene

    return BattleScene(game, destination)


def _campaign(game: Context, destination: Destination) -> Scene:
    from engine.scenes.campaign.scene import CampaignScene

    return CampaignScene(game, destination)


def _story(game: Context, destination: Destination) -> Scene:
    from engine.scenes.story.scene import StoryScene

    return StoryScene(game, destination)


SCENES: dict[str, Callable[[Context, Destination], Scene]] = {
    "map": ArcadeScene,
    "timeline": TimelineScene,
    "screen": ScreenScene,
    "dialogue": NovelScene,
    "story": _story,
    "battle": _battle,
    "campaign": _campaign,
}
