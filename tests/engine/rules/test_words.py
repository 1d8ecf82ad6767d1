"""What the values, conditions and effects come to."""

import pytest

from engine.content.vocabulary.fields import CONDITION, EFFECT, VALUE
from engine.scenes.arcade.words import ARCADE
from engine.scenes.battle.words import words as BATTLE
from engine.scenes.story.words import WORDS as STORY
from tests.engine.games import WALKER, Play, actor, add, at, declared, level, rule, state, w

GOODS = {
    "fields": [{"name": "power"}],
    "items": [
        {"name": "sword", "slot": "hand", "start": 1, "values": {"power": 3}},
        {"name": "axe", "slot": "hand", "start": 1, "values": {"power": 5}},
        {"name": "helm", "slot": "head", "start": 1, "values": {"power": 10}},
        {"name": "herb", "start": 2, "values": {"power": 7}, "do": [add(amount=w("field", field="power"))]},
    ],
}
TWICE = {"parameters": declared(by=4), "do": [add(amount=w("parameter", parameter="by"))] * 2}
N = w("variable", variable="n")
YES, NO = w("test", a=1), w("test")


def done(*effects, seed=0, **now):
    """The hero at 32, 48 does these, with a linked post touching it on the right and another far below."""
    hero = actor(
        WALKER,
        w("health"),
        rule("press", *effects),
        variables=declared(own=2, word="hi"),
        states=[state("calm")],
    )
    post = actor(
        rule(w("message", message="hey"), add()),
        tags=["wood"],
        variables=declared(load=1),
        states=[state("up"), state("down")],
    )
    objects = (
        at("hero", 32, 48, links=[2]),
        at("post", 44, 48),
        at("post", 32, 148),
        w("entrance", name="gate", x=9, y=7),
    )
    rows = ["." * 20] * 3 + ["..,..#" + "." * 14] + ["." * 20] * 8
    game = Play(
        level(*objects, w("area", name="pit", x=100, y=100, width=20, height=4), rows=rows),
        {"variables": declared(n=0, m=0, said="", on=False)},
        seed,
        actor={"hero": hero, "post": post, "bit": actor()},
        table={"goods": GOODS},
        group={"twice": TWICE},
        screen={"menu": {}},
        sound={"ping": {}},
    )
    return game.run(1, "action", **now)


def equip(*items, how="on"):
    return [w("equip", item=f"item:{item}", how=how) for item in items]


def test_every_word_of_the_vocabulary_can_be_played():
    schemas = {"value": VALUE, "condition": CONDITION, "effect": EFFECT}
    assert {*ARCADE.makers, *BATTLE.makers, *STORY.makers} == {
        (part, name) for part, schema in schemas.items() for name in schema["x-variants"]
    }


@pytest.mark.parametrize(
    ("value", "result"),
    [
        *(
            (w("math", a=7, op=op, b=2), r)
            for op, r in {"+": 9, "-": 5, "*": 14, "/": 3.5, "%": 1, "min": 2, "max": 7}.items()
        ),
        (w("math", a=7, op="/", b=0), 0),
        (w("math", a=-1, op="%", b=4), 3),
        (w("math", a=10**15, op="*", b=9), 10**15),
        *(
            (w("round", of=-2.5, how=how), r)
            for how, r in {"nearest": -2, "down": -3, "up": -2, "size": 2.5}.items()
        ),
        (w("variable", variable="own"), 2),
        (w("variable", variable="load", who="linked"), 1),
        (w("variable", variable="load"), 0),
        *((w("fact", fact=fact), r) for fact, r in {"x": 32, "y": 48, "health": 3, "vx": 0}.items()),
        (w("fact", fact="distance", who="linked"), 12),
        (w("count"), 2),
        (w("count", who="linked"), 1),
        (w("count", who="tag:wood", within=83), 1),
        (w("count", who="tag:wood", within=84), 2),
        (w("owned", item="item:herb"), 2),
        (w("field", field="power", item="item:axe"), 5),
        (w("field", field="power", item="slot:hand"), 0),
    ],
    ids=str,
)
def test_a_value(value, result):
    assert done(w("set", variable="n", value=value))["n"] == result


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        (w("compare", variable="own", op="==", value=2), w("compare", variable="own", op="<", value=2)),
        (
            w("compare", variable="word", op="==", value="hi"),
            w("compare", variable="word", who="linked", op="==", value="hi"),
        ),
        (w("compare", variable="on", op="==", value=False), w("compare", variable="on", op="!=", value="no")),
        (w("any", of=[NO, YES]), w("any", of=[NO, NO])),
        (w("all", of=[YES, YES]), w("all", of=[YES, NO])),
        (w("none", of=[NO, NO]), w("none", of=[NO, YES])),
        (w("chance", percent=100), w("chance", percent=0)),
        (w("holding"), w("holding", player="2")),
        (w("has", item="item:herb", count=2), w("has", item="item:herb", count=3)),
        (w("equipped", item="item:helm"), w("equipped", item="item:axe")),
        (w("state", who="actor:post", state="up"), w("state", who="actor:bit", state="up")),
        (w("is", who="linked", kind="tag:wood"), w("is", who="linked")),
        (w("doing", doing="right"), w("doing", doing="moving")),
        (w("touching", who="linked"), w("touching", who="player")),
        (w("count", op="==", value=2), w("count", who="actor:bit")),
        (w("tile", layer="ground", tile="J1"), w("tile", layer="ground", tile="J1", ahead=1)),
        (w("tile", layer="ground", tile="A1", ahead=3), w("tile", layer="ground", tile="A1", ahead=-9)),
        (w("landing", how="misses"), w("landing")),
    ],
    ids=str,
)
def test_a_condition(holds, fails):
    asked = [w("if", if_=[each], do=[add()], else_=[add("m")]) for each in (holds, holds, fails)]
    game = done(*equip("helm"), *asked)
    assert (game["n"], game["m"]) == (2, 1)


@pytest.mark.parametrize(
    ("effects", "n"),
    [
        ([add(amount=5), w("subtract", variable="n", amount=1.5)], 3.5),
        (
            [
                add("load", 2, who="tag:wood"),
                w("each", who="tag:wood", do=[add(amount=w("variable", variable="load", who="other"))]),
            ],
            6,
        ),
        ([w("each", who="tag:wood", do=[add(), w("remove", who="tag:wood")])], 1),
        ([w("repeat", times=3, do=[w("repeat", times=2, do=[add()])]), w("repeat", times=-1, do=[add()])], 6),
        ([add(), w("while", if_=[w("compare", variable="n", op="<", value=50)], do=[add(amount=N)])], 64),
        ([add(), w("if", do=[w("stop")]), add()], 1),
        ([w("choose", options=[{"weight": 0, "do": [add()]}, {"do": [add(amount=7)]}]), w("choose")], 7),
        (
            [w("call", group="twice"), w("call", group="twice", arguments=[{"parameter": "by", "value": N}])],
            24,
        ),
        ([w("use", item="item:herb")], 7),
        ([w("send", message="hey"), w("send", message="hey", who="linked"), w("send", message="ho")], 3),
        ([*equip("sword", "axe", "helm"), add(amount=w("equipment", field="power"))], 15),
        ([*equip("axe", "helm"), w("take", item="slot:hand"), add(amount=w("equipment", field="power"))], 10),
        (
            [
                *equip("axe", "helm", "helm", how="toggle"),
                *equip("sword", how="off"),
                add(amount=w("equipment", field="power")),
            ],
            5,
        ),
        (
            [
                w("take", item="item:herb", count=9),
                w("give", item="item:herb", count=3),
                add(amount=w("owned", item="item:herb")),
            ],
            3,
        ),
    ],
)
def test_effects_on_numbers_items_and_order(effects, n):
    assert done(*effects)["n"] == n


def test_text_takes_values_and_never_reads_them_as_a_template():
    def say(text):
        return w("set", variable="said", value=w("text", text=text))

    assert done(*equip("axe"), say("{{n} {own} {on} {slot:hand}"), say("{said}!"))["said"] == "{n} 2 no axe!"


def test_chance_is_fair_and_follows_the_seed():
    dice = w(
        "repeat",
        times=600,
        do=[add(amount=w("random")), w("if", if_=[w("chance", percent=25)], do=[add("m")])],
    )
    a, b, c = (done(dice, seed=seed).game.variables for seed in (1, 1, 2))
    assert a == b != c
    assert (a["n"], a["m"]) == (pytest.approx(2100, abs=130), pytest.approx(150, abs=32))


@pytest.mark.parametrize(
    ("effect", "who", "places"),
    [
        (w("remove", who="linked"), "post", [(32, 148)]),
        (w("spawn", actor="bit", at="tag:wood", x=1, y=-2), "bit", [(45, 46), (33, 146)]),
        (w("shoot", actor="bit", aim="up", turn=180, speed=60), "bit", [(32, 88)]),
        (w("shoot", actor="bit", who="linked", aim="player", speed=60), "bit", [(4, 48)]),
        (w("move", way="down", distance=9), "hero", [(32, 57)]),
        (w("move", distance=99, speed=600), "hero", [(64, 48)]),
        (w("push", who="linked", distance=10), "post", [(54, 48), (32, 148)]),
        (w("teleport", entrance="gate"), "hero", [(9, 7)]),
    ],
    ids=str,
)
def test_effects_on_where_actors_are(effect, who, places):
    assert done(effect).run(40).places(who) == places


@pytest.mark.parametrize(
    ("now", "place"),
    [({"pointer": (40, 190)}, (32, 58)), ({"sticks": (0, -99, 0, 0)}, (32, 38)), ({}, (42, 48))],
)
def test_aiming_is_by_stick_mouse_or_facing(now, place):
    assert done(w("shoot", actor="bit", aim="aim", speed=60), **now).run(10).place("bit") == place


def test_a_move_is_waited_for_and_a_push_does_not_turn():
    game = done(
        w("move", way="up", distance=10), add(amount=w("fact", fact="vy")), w("push", who="self", way="left")
    )
    assert (game.run(9)["n"], game.run()["n"], game.run(9).place(), game.column("facing")) == (
        0,
        -60,
        (16, 38),
        [2],
    )


def test_changed_tiles_are_walls_at_once_and_the_pack_stays_as_it_was():
    game = done(w("tile", layer="ground", tile="A1", area="pit"), w("tile", layer="ground", ahead=3))
    assert [game.world.walls.cell(x, 6) for x in range(5, 9)] == [0, 1, 1, 0]
    assert game.run(99, "right").place() == (131, 48)
    assert game.game.pack["map"]["first"]["layers"][0]["tiles"][3, 5]


def test_a_screen_pauses_the_game_until_it_is_closed():
    assert done(w("open", screen="menu")).run(5, "down").place() == (32, 48)
    assert done(w("open", screen="menu"), w("close")).run(5, "down").place() == (32, 53)


def test_a_sound_is_asked_for_once():
    game = done(w("sound", sound="ping"), w("sound", sound="ping"))
    assert [list(game.game.context.cues), game.run().game.context.cues] == [["ping"], []]


@pytest.mark.parametrize("sight", ["shake", "flash", "particles"])
def test_a_sight_is_seen_for_a_while_and_changes_nothing(sight):
    def seen(game):
        return [(draw.x.tolist(), draw.y.tolist()) for draw in game.game.frame().draws[1:]]

    game, plain = done(w(sight, ms=200)), done(w("stop"))
    assert seen(game.run(3)) != seen(plain.run(3))
    assert game.game.state_hash() == plain.game.state_hash()
    assert seen(game.run(10)) == seen(plain.run(10))
