import pytest

from tests.workbench.proof.tales import with_beggar, written
from workbench.model.edits import Put


@pytest.fixture
def story(open_bench, tmp_path):
    return open_bench(written(with_beggar(), tmp_path / "tale"))


def wait_for_proof(story):
    story.qtbot.waitUntil(lambda: story.bench.proving.state == "done", timeout=60_000)
    story.bench.docks["Proof"].raise_()
    story.settle()


def test_one_click_plays_the_steps_into_a_dead_end(story):
    wait_for_proof(story)
    assert story.workspace.problems[0].message.startswith("Dead end")
    story.bench.player.speed = 4
    story.press_button("Play steps", story.bench.proof)
    context = story.bench.player.loop.game.context
    story.qtbot.waitUntil(lambda: "key" in context.inventory, timeout=15_000)
    story.qtbot.waitUntil(lambda: not context.inventory, timeout=15_000)
    assert story.bench.player.loop.game.scene.play.player.dealing


def test_a_finding_leads_to_its_line_and_goes_once_that_is_mended(story):
    wait_for_proof(story)
    found = story.bench.proof.list
    story.click_item(found, found.topLevelItem(0))
    assert story.panel.path == "dialogues/main.yarn"
    story.workspace.edit("Mend", [Put(story.panel.path, ("lines", 6), "    Beggar: No, keep it.")])
    assert story.bench.proving.proof is None and not found.topLevelItemCount()
    wait_for_proof(story)
    assert (
        story.bench.proof.status.text().startswith("Proved")
        and found.topLevelItem(0).text(0) == "Walkthrough"
    )
    assert all(each.severity != "error" for each in story.workspace.problems)
