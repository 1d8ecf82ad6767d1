"""Campaigns, played as a person plays them."""

import pytest

from engine.flow import earnings
from engine.hosts import headless
from engine.hosts.storage import UserFolder
from engine.shell.profile import Profile
from tests.engine.battles import battle_project, battleground, enemy, group, tower
from tests.engine.games import add, w
from tests.engine.players import EVERYONE, Keys, Mouse

OPENED = [w("compare", variable="n", op=">", value=0)]


def war(stages=None, sides=("us", "allies"), size=(640, 360), **game):
    """Unopposed, two enemies cost half the lives, and that earns two stars."""
    shared = {"against": "them", "towers": [{"tower": "gun"}], "has_hero": False, "has_power": False}
    project = battle_project(
        [tower(range=200, damage=500)],
        [enemy(speed=300)],
        [[group(count=2, over=100)]],
        battleground([[[0, 100], [300, 100]]]),
        combat={"sides": [shared | {"name": name, "if": OPENED * (name == "allies")} for name in sides]},
        game={"width": size[0], "height": size[1], "flow": "main"} | game,
        lives=4,
        countdown=1500,
    )
    stages = stages or [
        {"battle": "fight", "do": [add()]},
        {"battle": "second"},
        {"battle": "last", "stars": 6},
    ]
    for stage in stages:
        project.put("battle", stage["battle"], project.documents["battles/fight.yaml"].data)
    project.put("campaign", "war", {"combat": "rules", "stages": stages})
    project.put("screen", "title", {"elements": [w("button", do=[w("erase_save"), w("finish")])]})
    nodes = [
        {
            "name": "war",
            "scene": "campaign:war",
            "fresh": True,
            "links": [{"outcome": "back", "to": "title"}],
        },
        {"name": "title", "scene": "screen:title", "links": [{"outcome": "done", "to": "war"}]},
    ]
    project.put("flow", "main", {"nodes": nodes})
    return project


def defend(player):
    return player.press("slot:1", "build:gun", "build:gun").see_out()


def stars(player):
    return earnings.best_stars(player.game.context)


@pytest.mark.parametrize("who", EVERYONE)
def test_a_whole_campaign_is_played_with_one_device(who):
    project = war()
    assert not project.builder.problems()
    player = who(project.builder.pack()).wait().press("side:allies")
    assert {"Choose your side", "Locked"} <= {*player.texts()}
    player.press("side:us", "battle:second")
    assert "Win Fight first" in player.texts() and "Hard" not in player.texts()

    assert "Hard mode is open" in player.press("battle:fight").see_out().texts()
    assert stars(player) == {"us": {"fight": {"normal": 2}}}
    assert player.press("next").wait().place == "battle:second" and player.game.variables["n"] == 1
    defend(player).press("next").wait()
    assert player.place == "campaign:war" and "Stars needed: 1" in player.texts()

    assert player.press("hard:fight").battle.setup.hard
    defend(player).press("leave", "battle:last")
    defend(player).press("continue")
    assert stars(player)["us"] == {
        "fight": {"normal": 2, "hard": 3},
        "second": {"normal": 3},
        "last": {"normal": 3},
    }
    assert "9/9" in player.texts()
    assert "0/9" in player.press("back", "side:allies").texts()
    assert player.press("back", "back").place == "screen:title"
    assert headless.run(player.game.pack, player.loop.replay).state_hash() == player.game.state_hash()


def test_best_stars_outlast_a_worse_win_a_new_game_a_restart_and_an_edit():
    def sitting(project):
        pack = project.builder.pack()
        return Keys(pack, profile=Profile(UserFolder(pack.game))).wait()

    best = {"us": {"fight": {"normal": 3}}}
    defend(
        sitting(war(id="stars")).press("side:us", "battle:fight")
    )  # and the window is closed there and then
    player = sitting(war(id="stars"))
    assert "3/9" in player.texts()
    assert player.press("side:us", "battle:fight").see_out().battle.stars == 2
    player.press("leave", "back", "back").tap("Enter")
    assert player.place == "campaign:war" and stars(player) == best

    other = sitting(war([{"battle": "other"}], id="stars")).press("side:us", "battle:other").see_out()
    assert stars(other) == {"us": best["us"] | {"other": {"normal": 2}}}
    inserted = sitting(war([{"battle": "new"}, {"battle": "fight"}], id="stars"))
    assert inserted.press("side:us", "battle:fight").place == "battle:fight"


def test_what_winning_sets_lasts_across_runs_and_two_copies_keep_each_others_stars():
    pack = war([{"battle": "fight", "do": [add()]}, {"battle": "second"}], id="won").builder.pack()

    def sitting():
        return Mouse(pack, profile=Profile(UserFolder(pack.game))).wait()

    one, other = sitting(), sitting()
    one.press("side:us", "battle:fight").see_out().press("next").wait().see_out()
    other.press("side:us", "battle:fight").see_out().press("leave")
    later = sitting()
    assert (later.game.variables["n"], set(stars(later)["us"])) == (1, {"fight", "second"})
    assert headless.run(pack, later.loop.replay).state_hash() == later.game.state_hash()


def test_closing_the_game_on_the_victory_screen_loses_nothing_that_winning_gives():
    pack = war(id="closed").builder.pack()

    def sitting():
        return Mouse(pack, profile=Profile(UserFolder(pack.game))).wait()

    assert sitting().press("side:us", "battle:fight").see_out().game.variables["n"] == 0
    later = sitting()
    assert later.game.variables["n"] == 1 and "Locked" not in later.texts()
    assert headless.run(pack, later.loop.replay).state_hash() == later.game.state_hash()
    assert sitting().game.variables["n"] == 1


def test_a_defeat_or_a_retreat_earns_nothing_and_can_be_retried():
    project = war()
    project.put("battle", "fight", project.documents["battles/fight.yaml"].data | {"lives": 1})
    player = Mouse(project.builder.pack()).press("side:us", "battle:fight").see_out()
    assert "Defeat" in player.texts() and "Next battle" not in player.texts()
    assert player.press("retry").wait().battle.lives == 1
    assert player.pause().press("leave").place == "campaign:war"
    assert stars(player) == {} and player.game.variables["n"] == 0


@pytest.mark.parametrize("who", [Mouse, Keys])
def test_many_sides_and_battles_come_in_pages_and_their_words_fit_a_small_screen(who):
    sides, stages = (
        [f"side{n}" for n in range(7)],
        [{"battle": f"b{n}", "after": "b0" * (n > 0)} for n in range(8)],
    )
    player = who(war(stages, sides, (320, 200)).builder.pack()).wait()
    player.press("later", "side:side6", "battle:b0").see_out().press("leave", "later")
    widgets, show = player.layout()
    assert show.painter.misfits(widgets) == []
    assert player.press("battle:b7").place == "battle:b7" and player.battle.setup.side["name"] == "side6"


def test_one_side_needs_no_choosing_and_a_side_that_an_edit_removes_gives_way_to_the_rest():
    assert "Choose a battle" in Mouse(war(sides=["us"]).builder.pack()).wait().texts()
    player = Mouse(war().builder.pack()).press("side:us")
    player.loop.swap(war(sides=["red", "blue"]).builder.pack())
    assert {"Choose your side", "Red"} <= {*player.wait().texts()}
