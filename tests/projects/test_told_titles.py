"""Saving and coming back in the stories and novels that ship, through their own title screens."""

import uuid

import pytest

from engine.content.build import build_folder
from engine.core.pack import Pack
from engine.scenes.story.state import Intent
from tests.engine.saves.tale import Sitting
from workbench.model.templates import templates

SIZE = 960, 540
GEAR = 930, 30


class Player(Sitting):
    def click_at(self, x, y):
        self.frame()
        self.point(x, y, SIZE)
        return self.wait().tap("MouseLeft").wait(100)

    def press(self, words):
        (button,) = (e for e in self.context.pack["screen"]["title"]["elements"] if e.get("text") == words)
        return self.click_at(button["x"] + 20, button["y"] + 20)

    @property
    def words(self):
        """The line that is shown, once any conversation that was left has been taken up."""
        if not self.context.prompt:
            self.loop.game.scene.play.intend(Intent("resume"))
        return self.wait(30).line


@pytest.fixture
def pack(request):
    built = build_folder(templates()[request.param].folder)
    return Pack(built.content | {"game": {"game": built.game | {"id": uuid.uuid4().hex, "typing": 0}}})


def in_a_conversation(pack, figure):
    player = Player(pack).press("New game").wait(60)
    if figure:
        while not player.context.scene.startswith("story:") or player.loop.game.transition:
            player.read()
        while player.wait(60).context.prompt:
            player.read()
        play = player.loop.game.scene.play
        play.intend(Intent("interact", next(e.id for e in play.site.active if e.data["name"] == figure)))
        player.wait(240)
    return player.read().wait(120)


@pytest.mark.parametrize(
    ("pack", "figure"), [("chronicle", "Tib"), ("story", "Mab"), ("novel", "")], indirect=["pack"]
)
def test_continue_and_load_come_back_to_the_line_that_was_left(pack, figure):
    assert Player(pack).press("Continue").context.scene == "screen:title"
    first = in_a_conversation(pack, figure)
    slotted = first.line
    first.go("Save game").choose("1: ").tap("F12" * first.menu.is_open)
    left = first.read().wait(60).line
    first.close()
    assert len({slotted, left} - {None}) == 2
    assert Player(pack).press("Continue").words == left
    assert Player(pack).press("Load game").choose("1: ").wait(100).words == slotted


@pytest.mark.parametrize("pack", ["story"], indirect=True)
def test_the_mouse_alone_reaches_saving_in_a_story(pack):
    player = Player(pack).press("New game").click_at(*GEAR)
    assert {"Save game", "Load game"} <= set(player.rows)


@pytest.mark.parametrize("pack", ["story"], indirect=True)
def test_a_choice_that_is_continued_has_its_question_and_does_not_cover_the_player(pack):
    first = in_a_conversation(pack, "Mab")
    while not first.context.prompt.options:
        first.read()
    question = first.line
    first.close()
    second = Player(pack).press("Continue")
    frame, game = second.frame(), second.loop.game
    across, shown = game.scene.subject() * frame.width // 100, game.reader.view.options()
    assert second.line == question
    assert {x < across < x + width for x, _, width, _ in shown.values()} == {False}
