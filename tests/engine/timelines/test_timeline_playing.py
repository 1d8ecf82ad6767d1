"""Timelines in a running game: as scenes and cut-scenes, held, skipped and edited."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.build import Builder
from engine.content.kinds.timeline import TRACKS
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.graphics.compositor import compose
from engine.scenes.timeline.picture import frame_at_time
from engine.scenes.timeline.rehearsal import rehearsed
from tests.engine.timelines.making import (
    OLIVE,
    RED,
    WHITE,
    Player,
    add,
    documents_of,
    pack_of,
    seen,
    track,
    where,
)

LENGTH = 400
TIMES = st.integers(0, LENGTH) | st.sampled_from([0, 100, LENGTH])
DOUBLE = {"type": "add", "variable": "a", "amount": {"type": "variable", "variable": "a"}}
EFFECTS = st.sampled_from([
    add("a"), DOUBLE, add("b", {"type": "random", "low": 1, "high": 1000}), {"type": "wait", "ms": 50},
    {"type": "shake"}, {"type": "flash"},
    {"type": "sound", "sound": "beep"}, {"type": "repeat", "times": 2, "do": [add("c")]},
])  # fmt: skip
FLOW = {
    "nodes": [
        {"name": "start", "scene": "timeline:intro", "links": [{"outcome": "seen", "to": "level"}]},
        {"name": "level", "scene": "map:room"},
    ]
}


def fields_of(schema, inner):
    """Any value of each field, read from the schema, so that a new field is tested too."""
    named = {
        "sprite": ["dot", "photo"], "palette": ["", "dusk"], "map": ["", "room"], "timeline": inner or [""],
        "sound": ["beep"], "music": ["", "theme"], "text": ["", "Hi there {a}", "Olé\nolé"], "variant": [0, 0, 0, 1, 2],
        "curve": ["0 -900 1000 1900", "900 0 100 1000"], "muted": [False], "scale": [1, 2], "frame": [-1, 0, 5],
    }  # fmt: skip

    def values(name, field):
        if name in named:
            return st.sampled_from(named[name])
        if name == "do":
            return st.lists(EFFECTS, max_size=3)
        if field["type"] == "array":
            return st.lists(fields_of(field["items"], inner), min_size=name == "keys", max_size=3)
        if field["type"] == "integer":
            most = 5 if "color" in name or name in ("first", "last") else min(field["maximum"], 100)
            return TIMES if name == "at" else st.integers(max(field["minimum"], -20), most)
        if field["type"] == "boolean":
            return st.booleans()
        return st.sampled_from(field.get("enum", [field["default"]]))

    return st.fixed_dictionaries({name: values(name, field) for name, field in schema["properties"].items()})


def packs(kinds):
    def timeline(inner):
        tracks = st.one_of(
            fields_of(TRACKS[kind], inner).map(lambda made, k=kind: made | {"type": k}) for kind in kinds
        )
        lengths = st.just(LENGTH) if "middle" in inner else st.integers(1, LENGTH)
        return st.fixed_dictionaries(
            {"length": lengths, "variants": st.just(2), "tracks": st.lists(tracks, min_size=3, max_size=6)}
        )

    made = {"intro": timeline(["middle", "leaf"]), "middle": timeline(["leaf"]), "leaf": timeline([])}
    return st.fixed_dictionaries(made).map(lambda timelines: Builder(documents_of(timelines)).pack())


@settings(max_examples=settings.default.max_examples // 2)
@given(packs(TRACKS), st.integers(0, 99), st.randoms(use_true_random=True))
def test_seeking_shows_exactly_what_playing_to_that_time_does(pack, seed, chance):
    player, played = Player(pack, seed=seed), []
    playback, context = player.game.scene.playback, player.game.context
    while not playback.over:
        player.controls.key("KeyX", playback.head.held and not context.ticks % 2)
        played.append((player.wait().time, player.picture()))
    chance.shuffle(played)
    fresh = Pack.from_bytes(pack.to_bytes())  # it shares no cached image
    unplayed = Player(fresh, seed=seed).game
    before = unplayed.state_hash()
    for time, picture in played:
        variants = playback.head.seed
        sought = frame_at_time(
            fresh, "intro", time, variants, rehearsed(unplayed.context, "intro", variants, time)
        )
        assert (compose(sought)[..., :3] == picture).all()
    assert unplayed.state_hash() == before


def test_scrubbing_shows_what_the_effects_so_far_would_have_done():
    effects = track(
        "effects", {"at": 300, "do": [add("a", 7)]}, {"at": 600, "do": [{"type": "flash", "color": 2}]}
    )
    pack = pack_of(effects, track("text", {"text": "{a}"}))
    zero, seven = (seen(pack_of(track("text", {"text": text})), 0) for text in "07")
    assert (seen(pack, 300) == seven).all() and (seen(pack, 299) == zero).all()
    assert [seen(pack, time)[-1, -1, 0] for time in (599, 600, 800)] == [0, 216, 0]


@given(packs(["effects", "timeline", "hold", "sound", "music"]), st.integers(0, 99), st.integers(0, 30))
def test_skipping_applies_what_playing_through_would_without_the_sounds(pack, seed, ticks):
    patient, hasty = Player(pack, seed=seed), Player(pack, seed=seed).wait(ticks)
    while not patient.game.scene.playback.over:
        patient.tap("KeyX")
    hasty.heard.clear()
    hasty.tap("Escape")
    assert hasty.game.scene.playback.over
    hasty.tap("Escape").wait(5)
    played, skipped = (
        (each.variables, each.random, each.music.name) for each in (patient.game.context, hasty.game.context)
    )
    assert (skipped, hasty.heard) == (played, [])


def test_keys_happen_on_time_and_the_end_leads_on_through_the_flow():
    pack = pack_of(
        track("effects", {"do": [add("a")]}, {"at": 500, "do": [add("a")]}, {"at": 1000, "do": [add("a")]}),
        track("sound", {"at": 500, "sound": "beep"}),
        track("music", {"at": 500, "music": "theme"}),
        outcome="seen",
        flow=FLOW,
    )
    player = Player(pack, "").wait(29)
    assert (player["a"], player.heard, player.game.context.music.name) == (1, [], "")
    assert (player.wait()["a"], player.heard, player.game.context.music.name) == (2, ["beep"], "theme")
    assert player.wait(29).game.scene.name == "intro"
    assert (player.wait().game.scene.name, player["a"]) == ("room", 3)


def test_nested_effects_happen_once_for_each_use_unless_cut_off():
    inner = {"length": 300, "tracks": [track("effects", {"do": [add("a")]}, {"at": 200, "do": [add("b")]})]}
    uses = [{"at": at, "timeline": "inner"} for at in (0, 400, 500, 900)]
    player = Player(pack_of(track("timeline", *uses), others={"inner": inner})).tap("Enter")
    assert (player["a"], player["b"]) == (4, 2)


def test_a_hold_stops_the_clock_on_its_key_until_its_action_is_pressed():
    hold = track("hold", {"at": 110, "action": "confirm"})
    player = Player(pack_of(hold, track("effects", {"at": 111, "do": [add("a")]}))).wait(100).tap("KeyX")
    assert (player.time, player["a"]) == (110, 0)
    assert (player.tap("Enter").time, player["a"]) == (143, 1)


def test_a_timeline_that_cannot_be_skipped_plays_on():
    assert Player(pack_of(skippable=False)).tap("Escape").tap("Enter").time == 66


def test_skipping_stops_where_an_effect_ends_the_scene():
    keys = {"at": 300, "do": [add("a"), {"type": "finish", "outcome": "seen"}]}, {"at": 600, "do": [add("b")]}
    player = Player(pack_of(track("effects", *keys), flow=FLOW), "").tap("Escape")
    assert (player.game.scene.name, player["a"], player["b"]) == ("room", 1, 0)


def test_the_seed_picks_the_variant():
    pack = pack_of(*(track("effects", {"do": [add("a", n)]}, variant=n) for n in (1, 2, 3)), variants=3)
    picked = [[Player(pack, seed=seed).wait()["a"] for seed in range(20)] for _ in range(2)]
    assert picked[0] == picked[1] and set(picked[0]) == {1, 2, 3}


def test_a_live_edit_shows_at_once_and_repeats_no_effect():
    effects = track("effects", {"at": 100, "do": [add("a")]}, {"at": 800, "do": [add("b")]})
    player = Player(pack_of(effects, track("hold", {"at": 500}))).wait(40)
    player.game.swap(pack_of(track("sprite", {}, {"at": 1000, "x": 40}, sprite="dot"), effects))
    assert where(player.picture(), WHITE)[0] == 20
    assert (player.wait(40)["a"], player["b"]) == (1, 1)


@pytest.mark.parametrize("skip", [False, True])
def test_a_rule_plays_a_cutscene_and_carries_on_after_it(skip):
    rules = [
        {"when": {"type": "start"}, "do": [{"type": "cutscene", "timeline": "intro", "over": True}, DOUBLE]},
        {"when": {"type": "timer", "ms": 17}, "do": [add("b")]},
        {"when": {"type": "press", "action": "confirm"}, "do": [add("c")]},
    ]
    pack = pack_of(
        track("sprite", {}, sprite="dot"), track("effects", {"at": 900, "do": [add("a", 5)]}), rules=rules
    )
    player = Player(pack, "room").wait(30)
    assert where(player.picture(), RED) and where(player.picture(), OLIVE)
    assert (player["a"], player["b"]) == (0, 0)
    player.tap("Enter") if skip else player.wait(31)
    assert (player["a"], player["b"], player["c"], where(player.picture(), RED)) == (10, 1, 0, None)


def test_a_menu_makes_way_for_its_cutscene_and_comes_back():
    button = {"type": "button", "do": [{"type": "cutscene", "timeline": "intro"}, add("a")]}
    player = Player(pack_of(background=2, screens={"menu": {"elements": [button]}}), "screen:menu")
    menu = player.wait().picture()
    assert (player.tap("Enter").wait(30).picture() == RED).all() and player["a"] == 0
    assert (player.wait(40).picture() == menu).all() and player["a"] == 1


def test_a_fade_spares_the_screen_that_pauses_it():
    pause = {"pause": {"elements": [{"type": "box", "color": 2}]}}
    opening = track("effects", {"at": 100, "do": [{"type": "open", "screen": "pause"}]})
    player = Player(pack_of(track("fade", {"step": 32}), opening, background=1, screens=pause)).wait(30)
    assert (player.time, where(player.picture(), RED), where(player.picture(), WHITE)) == (
        100,
        (0, 0, 47, 15),
        None,
    )


def problems_of(**timelines):
    return [(each.file, each.severity, each.message) for each in Builder(documents_of(timelines)).problems()]


def nesting(name, uses=1):
    return {"tracks": [track("timeline", *[{"timeline": name}] * uses)]}


def test_a_timeline_inside_itself_is_a_problem_and_still_previews():
    timelines = {"intro": nesting("other"), "other": nesting("intro")}
    assert problems_of(**timelines) == [
        ("timelines/intro.yaml", "error", "A timeline cannot play inside itself: other → intro → other."),
        ("timelines/other.yaml", "error", "A timeline cannot play inside itself: intro → other → intro."),
    ]
    assert frame_at_time(Builder(documents_of(timelines)).draft(), "intro", 0).draws


def test_nesting_too_deep_or_too_much_is_a_problem():
    deep = {f"t{n}": nesting(f"t{n + 1}") for n in range(8)} | {"t8": {}}
    assert problems_of(**deep) == [("timelines/t0.yaml", "error", "Timelines can be nested at most 8 deep.")]
    wide = {f"t{n}": nesting(f"t{n + 1}", 60) for n in range(3)} | {"t3": {}}
    assert [message for *_, message in problems_of(**wide)] == [
        "With those inside it, it has more than 200,000 tracks and keys."
    ]


@pytest.mark.parametrize(
    ("made", "message"),
    [
        (track("sound", {"at": 3001, "sound": "beep"}), "come after the end"),
        (track("camera", variant=2), "no variant 2"),
        (track("effects", {"do": [{"type": "if", "else": [{"type": "wait"}]}]}), "do not wait"),
        (track("cycle", {"first": 5}), "must end after it starts"),
        (track("sprite", sprite="dot", animation=[{"animation": "blnk"}]), "Did you mean “blink”?"),
    ],
)
def test_a_key_that_cannot_work_is_pointed_out(made, message):
    (problem,) = problems_of(intro={"tracks": [made]})
    assert message in problem[2]


def test_a_cinematic_keeps_time_on_a_slow_machine_but_play_after_it_is_not_skipped():
    loop = Loop(pack_of(flow=FLOW, outcome="seen"))
    for _ in range(3):
        loop.advance(0.25)
    assert loop.game.scene.playback.time == 750
    loop.advance(1.5)
    assert loop.game.context.scene == "map:room" and loop.game.ticks <= 68
