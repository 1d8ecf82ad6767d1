"""From Bastion's opening to a battle, with the mouse alone, in a window of another shape."""

from importlib.resources import files
from pathlib import Path

import numpy as np

from engine.content.build import build_folder
from engine.core.loop import Loop
from engine.stage.stage import Stage

WINDOW = 1200, 900


def test_clicks_lead_from_the_opening_through_the_title_and_live_side_cards_to_a_battle():
    loop = Loop(build_folder(Path(str(files("projects"))) / "bastion"))
    context = loop.game.context
    context.surface, context.in_3d = WINDOW, True

    def stages():
        return [each for each in loop.frame().draws if isinstance(each, Stage)]

    def click(x, y):
        loop.frame()
        loop.point(x, y, WINDOW)
        for down in (True, False):
            loop.controls.key("MouseLeft", down)
            loop.step()
        for _ in range(70):
            loop.step()

    assert context.scene == "timeline:opening" and stages()[0].land
    click(5, 5)
    assert context.scene == "screen:title" and stages()[0].land
    click(250 * 1.25, 112 + 320 * 1.25)
    cards = stages()
    loop.step()
    assert len(cards) == 5 and all(len(each.figures.rows) == 6 for each in cards)
    assert cards[0].camera != stages()[0].camera
    x, y, width, height = cards[1].rect
    click(x + width / 2, y + height / 2)
    widgets, show = loop.game.scene.interface()
    card = next(each for each in widgets if each.id == "battle:meadow")
    click(*(np.add(card.box[:2], 40) * show.scale))
    assert (context.scene, loop.game.scene.opening.side) == ("battle:meadow", "grove")
