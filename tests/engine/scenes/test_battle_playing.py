"""Battles, played as a person plays them."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.data import GameError
from engine.core.game import Game
from engine.core.replay import Replay, Start
from engine.graphics.compositor import compose
from engine.hosts import headless
from engine.interface.widgets import State
from engine.scenes.battle.picture import frame_of
from engine.scenes.battle.presses import WAYS, neighbour
from engine.scenes.battle.view import top_bar
from tests.engine.battles import battle_project, battleground, enemy, group, tower
from tests.engine.games import add, rule, sprite, w
from tests.engine.players import EVERYONE, Keys, Mouse

SCREEN = {"width": 640, "height": 360}
BRANCHES = [{"title": "Cannon", "cost": 30, "damage": 60}, {"title": "Laser", "cost": 40, "damage": 80}]
GUN = tower(range=90, upgrades=[{"cost": 20, "damage": 25, "upgrades": BRANCHES}])
SIDE = {"has_hero": True, "has_power": True, "power": {"damage": 500, "radius": 80}}


def fight(**fields):
    given = {
        "towers": [GUN, tower("dear", cost=5000)],
        "waves": [[group(count=2, over=500)], [group(count=3, over=500)]],
        "side": SIDE,
        "game": SCREEN,
        "countdown": 60_000,
        "pause": 3000,
    }
    return battle_project(**given | fields)


def person(who=Mouse, details=None, **fields):
    return who(fight(**fields).builder.pack(), "fight", **details or {}).wait()


def replayed(player, tmp_path):
    (file := tmp_path / "replay.json").write_text(player.loop.replay.to_text())
    return headless.run(player.game.pack, Replay.read(file))


@pytest.mark.parametrize("who", EVERYONE)
def test_a_whole_battle_is_won_with_one_device_and_its_replay_gives_the_same_hash(who, tmp_path):
    player = person(who)
    battle = player.battle
    player.press("slot:2", "build:gun")
    assert not battle.towers and "Press again to build" in player.texts()
    assert [each.radius for each in player.scene.picture().moment(1, ()).circles] == [90]
    player.press("build:gun", "slot:2", "upgrade:gun:0")
    assert {"Gun 2", "10 → 25"} <= {*player.texts()}
    player.press("upgrade:gun:0", "slot:2", "upgrade:gun:0:1", "upgrade:gun:0:1")
    assert (battle.towers[2].level.id, battle.gold) == ("gun:0:1", 1000 - 10 - 20 - 40)
    player.press("slot:2", "target")
    assert battle.towers[2].targeting == "first"
    player.press("target", "target")
    assert battle.towers[2].targeting == "strongest"
    player.tap(player.BACK, player.PAD) if who is not Mouse else player.press("slot:2")
    player.press("slot:3", "build:gun", "build:gun", "slot:3", "sell", "sell")
    assert (list(battle.towers), battle.gold) == ([2], 930 - 10 + 7)

    player.press("hero").aim(450, 110).wait_for(lambda: abs(battle.hero.x - 450) <= 12, 300)
    gold = battle.gold
    player.press("wave")
    assert battle.wave == 1 and 40 <= battle.gold - gold < 60
    player.press("power").aim(40, 100)
    assert battle.power_in and battle.tallies[1].kills
    assert 0.9 < player.widget("power").sweep <= 1

    player.press("speed", "speed")
    before = battle.tick
    assert player.wait(10).battle.tick == before + 30
    assert {"Victory", "Lives kept: 20 of 20"} <= {*player.see_out().texts()}
    assert replayed(player, tmp_path).state_hash() == player.game.state_hash()
    assert player.press("retry").battle is not battle and player.battle.gold == 1000


@pytest.mark.parametrize("who", EVERYONE)
def test_pausing_stops_the_battle_and_leads_to_the_options_and_out(who):
    player = person(who).pause()
    tick = player.battle.tick
    assert player.wait(20).battle.tick == tick and "Paused" in player.texts()
    assert player.press("resume").battle.tick > tick
    assert player.pause().press("options").shell.menu.is_open
    player.shell.perform("menu")
    assert player.press("leave").shell.done


def test_escape_closes_the_ring_then_pauses_then_resumes_and_never_quits():
    player = person(Keys).press("slot:1")
    seen = [(player.tap("Escape").scene.desk.slot, player.scene.desk.paused) for _ in range(4)]
    assert seen == [(0, False), (0, True), (0, False), (0, True)] and not player.shell.done


def test_what_is_too_dear_or_gated_says_so_and_is_refused_with_a_sound():
    gated = tower("later", **{"if": [w("compare", variable="n", op="==", value=1)]})
    project = fight(towers=[tower("dear", cost=1200), gated], combat={"sounds": {"refuse": "no"}})
    project.put("sound", "no", {})
    player = Mouse(project.builder.pack(), "fight").press("slot:1", "build:dear", "build:dear")
    assert "Gold needed: 200 more" in player.texts() and State.DISABLED in player.widget("build:dear").state
    player.press("build:later", "build:later")
    assert "Not available yet" in player.texts() and player.widget("build:later").locked
    assert not player.battle.towers and player.heard == ["no", "no"]
    player.game.context.set("n", 1)
    assert player.press("build:later").battle.towers[1].level.id == "later"


def test_the_bonus_that_is_shown_is_paid_and_the_countdown_runs_out_by_itself():
    player = person(countdown=5500)
    assert "First wave in 6" in player.texts() and player.widget("wave").text == "+5"
    assert "×2" in player.press("preview").texts() and player.battle.wave == 0
    assert player.press("wave").battle.gold == 1005
    idle = person(countdown=1000).wait(60)
    assert idle.battle.wave == 1 and not any("First wave" in each for each in idle.texts())


def test_hotkeys_press_the_buttons_but_give_way_to_confirm():
    player = person(Keys, game=SCREEN | {"hotkeys": {"speed": "action", "pause": "start"}})
    assert player.tap("KeyX").scene.desk.speed == 2
    assert player.press("slot:1").scene.desk.slot == 1  # Enter is "start" too
    assert [player.tap("PadStart", 1).scene.desk.paused for _ in range(2)] == [True, False]


def test_a_mouse_at_rest_never_takes_the_focus_from_the_keys():
    player = person(Keys)
    mouse = person().press("slot:2")
    Mouse.point(player, *mouse.spot("build:dear"))
    assert player.wait().press("slot:2").wait(5).scene.desk.focus["on"] == "build:gun"


def test_a_click_counts_where_it_was_made_though_the_mouse_moves_on_before_the_next_tick():
    player = person()
    player.point(*player.spot("slot:1"))
    player.shell.key("MouseLeft", True)
    player.point(*player.spot("slot:3"))
    assert player.wait(2).scene.desk.slot == 1 and player.game.context.input.over == "slot:3"


def test_losing_shows_defeat_and_the_flow_goes_on_by_the_outcome():
    project = fight(lives=1, countdown=1, side={}, game=SCREEN | {"flow": "main"})
    project.put("screen", "end", {})
    links = [{"outcome": outcome, "to": outcome} for outcome in ("won", "lost", "quit")]
    nodes = [{"name": each["to"], "scene": "screen:end"} for each in links]
    project.put("flow", "main", {"nodes": [{"name": "war", "scene": "battle:fight", "links": links}, *nodes]})
    assert not project.builder.problems()
    player = Mouse(project.builder.pack()).see_out()
    assert "Defeat" in player.texts()
    assert player.press("continue").game.context.node == "lost"
    assert Mouse(project.builder.pack()).pause().press("leave").game.context.node == "quit"


def test_a_link_reads_the_battle_that_it_leaves_after_the_rules_of_its_end():
    project = fight(
        countdown=1, side={}, game=SCREEN | {"flow": "main"}, rules=[rule("won", add(amount=100))]
    )
    project.put("screen", "end", {})
    score = w(
        "set", variable="m", value=w("math", a=w("variable", variable="n"), b=w("battle", fact="lives"))
    )
    war = {"name": "war", "scene": "battle:fight", "links": [{"outcome": "won", "to": "end", "do": [score]}]}
    project.put("flow", "main", {"nodes": [war, {"name": "end", "scene": "screen:end"}]})
    player = Mouse(project.builder.pack()).see_out().press("continue")
    assert player.game.variables == {"n": 100, "m": 100 + 20 - 5}


def test_the_games_rules_and_overlays_work_in_a_battle():
    rules = [rule("start", add("m")), rule(w("press", action="action"), add())]
    project = fight(game=SCREEN | {"flow": "main", "rules": rules})
    project.put("screen", "help", {"pauses": True})
    nodes, overlays = [{"name": "war", "scene": "battle:fight"}], [{"action": "start", "screen": "help"}]
    project.put("flow", "main", {"nodes": nodes, "overlays": overlays})
    player = Keys(project.builder.pack()).tap("KeyX").tap("PadStart", 1)
    tick = player.battle.tick
    assert player.game.variables == {"n": 1, "m": 1} and player.wait(5).battle.tick == tick


def test_a_battle_starts_from_any_wave_gold_and_lives_and_a_bot_can_play_it(tmp_path):
    player = person(details={"wave": 2, "gold": 77, "lives": 3, "hard": True, "seed": 5, "bot": "good"})
    assert (player.battle.lives, player.battle.setup.hard) == (3, True)
    player.press("speed", "speed").see_out()
    assert player.battle.towers and list(player.battle.tallies) == [2]
    assert replayed(player, tmp_path).state_hash() == player.game.state_hash()
    with pytest.raises(GameError, match="gold"):
        person(details={"gold": "lots"})


def test_a_name_that_a_battle_shares_with_its_map_means_the_battle():
    project = fight(map="fight")
    project.put("map", "fight", battleground())
    pack = project.builder.pack()
    assert [Game(pack, Start(name)).context.scene for name in ("fight", "map:fight")] == [
        "battle:fight",
        "map:fight",
    ]


def test_a_live_edit_carries_on_the_battle_and_closes_the_ring_of_a_slot_that_is_gone():
    player = person().press("slot:1", "build:gun", "build:gun", "wave", "slot:3").wait(30)
    tick, edited = (
        player.battle.tick,
        fight(towers=[GUN | {"range": 200}], ground=battleground(slots=[(100, 130), (9, 9)])),
    )
    player.loop.swap(edited.builder.pack())
    assert (player.battle.tick, player.battle.towers[1].range, player.scene.desk.slot) == (tick, 200, 0)
    assert player.battle.enemies and compose(player.wait().shell.frame()).any()


def test_a_crowd_is_no_louder_than_a_few_and_the_music_starts():
    towers, waves = [tower(pulse=True, range=700, cooldown=17, damage=1)], [[group(count=200)]]
    project = fight(towers=towers, waves=waves, combat={"sounds": {"hit": "tick"}}, music="march")
    project.put("sound", "tick", {})
    project.put("music", "march", {})
    player = Mouse(project.builder.pack(), "fight").press("slot:1", "build:gun", "build:gun", "wave")
    player.heard.clear()
    assert player.wait(70).heard == ["tick"] * 10 and player.game.context.music.name == "march"


def test_a_locale_replaces_the_engines_words_and_titles_but_not_the_state():
    project = fight(towers=[GUN | {"title": "{text:gun}"}], game=SCREEN | {"language": "en"})
    project.put("locale", "en", {"messages": {"gun": "Gun"}})
    project.put("locale", "de", {"messages": {"gun": "Kanone", "shell.battle.damage": "Schaden"}})
    players = [Mouse(project.builder.pack(), "fight") for _ in range(2)]
    players[1].game.context.language = "de"
    english, german = (each.press("slot:1", "build:gun") for each in players)
    assert {"Gun", "Damage"} <= {*english.texts()} and {"Kanone", "Schaden"} <= {*german.texts()}
    assert english.game.state_hash() == german.game.state_hash()


def test_the_same_presses_give_the_same_state_on_any_screen():
    sizes = {"width": 320, "height": 200}, {"width": 1000, "height": 400}
    small, wide = (
        person(game=size).press("slot:2", "build:gun", "build:gun", "wave").wait(200) for size in sizes
    )
    assert small.battle.towers and small.game.state_hash() == wide.game.state_hash()


def test_the_flat_view_shows_the_designers_sprite_by_facing_with_its_health_bar():
    colors = np.array([[255, 0, 255, 255], [0, 255, 255, 255]], np.uint8)
    animations = [{"name": "walk_right", "frames": [0]}, {"name": "walk_down", "frames": [1]}]
    project = fight(
        enemies=[enemy(sprite="imp", health=1000)],
        waves=[[group()]],
        ground=battleground([[[0, 100], [100, 100], [100, 300]]], [(160, 200)]),
        countdown=1,
    )
    pixels = colors.repeat(16, 0)[None].repeat(16, 0)
    project.put("sprite", "imp", sprite(frames=({}, {}), colors="full", animations=animations, pixels=pixels))
    player = Mouse(project.builder.pack(), "fight")

    def counts():
        seen = compose(frame_of(player.scene.match, interface=False))
        return [int((seen == color).all(axis=2).sum()) for color in (*colors, (124, 214, 64, 255))]

    assert player.wait(50) and counts() == [256, 0, 0]
    player.press("slot:1", "build:gun", "build:gun").wait(130)
    assert counts()[:2] == [0, 256] and counts()[2] > 0


def test_water_is_drawn_under_the_road_and_a_lake_is_filled():
    ground = battleground()
    shore = [[350, 40], [550, 40], [550, 280], [350, 280]]
    ground["layers"][1]["objects"].append(w("water", id=99, points=shore, loop=True))
    player = person(ground=ground)
    seen, view = compose(frame_of(player.scene.match)), player.scene.picture().view
    xs, ys = view.project(np.array([450.0, 450, 200]), np.array([200.0, 100, 200]))
    assert seen[ys.astype(int), xs.astype(int), :3].argmax(axis=1).tolist() == [2, 0, 1]  # blue, sand, green


def test_a_kill_floats_its_gold():
    player = person(enemies=[enemy(health=5, gold=123)], waves=[[group()], [group()]])
    player.press("slot:1", "build:gun", "build:gun", "wave").wait_for(lambda: player.battle.tallies[1].kills)
    with_number, without = player.wait(20).game.frame(), frame_of(player.scene.match)
    x, y = (int(each) for each in player.spot("slot:1"))
    assert (compose(with_number) != compose(without))[y - 90 : y - 40, : x + 20].any()


POINTS = st.lists(st.tuples(st.integers(0, 40), st.integers(0, 40)), min_size=1, max_size=14, unique=True)


@given(POINTS)
def test_the_arrows_reach_every_slot_from_every_other(points):
    places = {str(number): point for number, point in enumerate(points)}
    reached, todo = set(), ["0"]
    while todo:
        if (here := todo.pop()) not in reached:
            reached.add(here)
            todo += [neighbour(places, here, way) for way in WAYS.values()]
    assert reached == places.keys()


@settings(max_examples=15)
@given(st.integers(10, 150), st.integers(10, 150), st.sampled_from([(320, 200), (640, 360), (500, 700)]))
def test_slots_in_the_corners_of_any_map_show_below_the_bar_with_their_whole_ring(across, down, size):
    corners = [(x, y) for x in (0, across * 16) for y in (0, down * 16)]
    ground = battleground([[[0, 50], [100, 50]]], corners, (across, down))
    player = person(ground=ground, game={"width": size[0], "height": size[1]})
    for slot in range(1, 5):
        x, y = player.spot(f"slot:{slot}")
        assert 0 <= x < size[0] and top_bar(size) <= y < size[1]
        assert player.press(f"slot:{slot}").scene.desk.slot == slot
        x, y = player.spot("build:gun")
        assert 0 <= x < size[0] and top_bar(size) <= y < size[1]
        assert slot in player.press("build:gun", "build:gun").battle.towers


KEYS = st.sampled_from(["Enter", "Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"])


@settings(max_examples=15)
@given(st.lists(KEYS | st.tuples(st.integers(-20, 340), st.integers(-20, 220)), min_size=20, max_size=40))
def test_any_presses_replay_alike_and_drawing_changes_nothing(presses):
    player = person(game={"width": 320, "height": 200}, countdown=200)
    for each in presses:
        player.tap(each) if isinstance(each, str) else (player.point(*each), player.tap("MouseLeft"))
        player.shell.menu.close()
        player.shell.frame()
    json.dumps(player.game.state()["scene"])
    assert headless.run(player.game.pack, player.loop.replay).state_hash() == player.game.state_hash()
