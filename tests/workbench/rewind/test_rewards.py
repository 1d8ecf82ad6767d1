"""What is given once, or only seen, is the same after going back in time."""

from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.graphics.compositor import frame_hash
from tests.engine.battles import battle_project, enemy
from tests.engine.games import WALKER, Project, actor, add, at, level, rule, w
from tests.workbench.rewind.runs import play, played


def assert_rewinds(project, length, note):
    """Gives the note of the last tick."""
    loop = played(project.builder.pack(), Start(), [])
    notes = [note(play(loop, [NOTHING]).game) for _ in range(length)]
    for tick in range(length, 0, -7):
        list(loop.seeking(tick))
        assert note(loop.game) == notes[tick - 1]
    return notes[-1]


def test_the_end_of_a_battle_and_its_link_give_once_wherever_play_goes_back_to():
    won = rule("won", add(), w("finish", outcome="won"))
    project = battle_project(enemies=[enemy(speed=400)], rules=[won], game={"flow": "main"})
    link = {"outcome": "won", "to": "end", "transition": "fade", "ms": 4000, "do": [add("m")]}
    nodes = [
        {"name": "war", "scene": "battle:fight", "links": [link]},
        {"name": "end", "scene": "screen:end"},
    ]
    project.put("screen", "end", {})
    project.put("flow", "main", {"nodes": nodes})
    last = assert_rewinds(project, 300, lambda game: (dict(game.variables), game.state_hash()))
    assert last[0] == {"n": 1, "m": 1}


def test_tints_go_back_with_the_game():
    tints = rule(
        w("timer", ms=700), w("tint", color=5, strength=100), w("wait", ms=300), w("tint", strength=0)
    )
    project = Project(level(at("hero", 40, 40)), actor={"hero": actor(WALKER, tints)})
    seen = set()
    assert_rewinds(project, 200, lambda game: seen.add(picture := frame_hash(game.frame())) or picture)
    assert len(seen) == 2
