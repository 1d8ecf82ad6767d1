"""Plays the campaign template from its title to its ending: talking in the hub, and clicking through battles."""

from engine.core.input import NOTHING, Input
from engine.dialogue import prompts
from engine.scenes.battle.scene import BattleScene
from engine.scenes.story.scene import StoryScene
from tests.projects import commander

ENDING = "screen:the fair"
FRIENDS = {"bees": ("queen", "hive"), "frog": ("hopkins", "frog")}
"""By the flag that giving the jam sets: who takes it, and the tower that it unlocks."""


def play(game, friend):
    """The inputs of a player who takes the first of any options, and gives the jam to that friend."""
    errands = iter(["gran", "gran", FRIENDS[friend][0], "gran"])
    while (context := game.context).scene != ENDING or game.transition:
        scene = game.scene
        if game.transition or context.outcome or context.scene.startswith("timeline:"):
            yield NOTHING
        elif context.prompt:
            yield from [NOTHING] * 30
            yield Input(over=f"{prompts.PICK}0" if context.prompt.options else prompts.NEXT)
            yield NOTHING
        elif isinstance(scene, StoryScene):
            yield NOTHING
            if game.scene is scene and scene.ready and not (context.prompt or game.transition):
                name = next(errands)
                figure = next(each for each in scene.play.site.active if each.data["name"] == name)
                yield Input(intent=f"interact {figure.id}")
        elif isinstance(scene, BattleScene):
            yield from commander.fight(scene)
            yield from [NOTHING] * 60
            yield from commander.click(scene.buttons()[0])
        else:
            yield from [NOTHING] * 30
            yield Input(frozenset({"confirm"}))
            yield NOTHING
