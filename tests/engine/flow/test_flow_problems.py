import pytest

from tests.engine.flow.story import RICH, builder_of, button, documents, finish, link, node, on, room

LOST = {"rules": [on("k4", finish("lost"))]}
OPENS = on("k4", {"type": "open", "screen": "extra"})


def problems(story):
    return [
        (each.field, each.message) for each in builder_of(story).problems() if each.file == "flows/story.yaml"
    ]


def test_outcomes_of_what_is_in_no_scene_are_no_problem():
    mentions = {"when": {"type": "press"}, "do": [{"type": "remove", "who": "actor:trap"}]}
    unused = {"actor:trap": LOST, "map:attic": room(*LOST["rules"]), "map:vault": room(mentions)}
    assert problems(documents() | unused) == []


@pytest.mark.parametrize(
    ("more", "number", "giver"),
    [
        ({"map:cellar": room(actors=["trap"])}, 2, "actors/trap"),
        ({"map:vault": room(on("k4", {"type": "spawn", "actor": "trap", "at": "player"}))}, 3, "actors/trap"),
        (
            {"map:vault": room(OPENS), "screen:extra": {"elements": [button(0, finish("lost"))]}},
            3,
            "screens/extra",
        ),
        (
            {
                "map:vault": room(on("k4", {"type": "call", "group": "die"})),
                "group:die": {"do": [finish("lost")]},
            },
            3,
            "groups/die",
        ),
        (
            {
                "map:attic": room(*LOST["rules"]),
                "world:house": {"rooms": [{"map": "vault"}, {"map": "attic", "x": 320}]},
            },
            3,
            "maps/attic",
        ),
    ],
)
def test_an_outcome_that_a_scene_can_really_give_must_lead_somewhere(more, number, giver):
    [(field, message)] = problems(documents() | {"actor:trap": LOST} | more)
    assert field == ("nodes", number, "links")
    assert f"can finish with “lost” (in {giver}.yaml)" in message


def test_a_timelines_own_outcome_must_lead_somewhere_or_all_after_it_is_unreachable():
    story = documents()
    story["timeline:cave"]["outcome"] = "over"
    assert {field for field, _ in problems(story)} == {
        ("nodes", 1, "links"),
        ("nodes", 1, "links", 0, "outcome"),
        ("nodes", 2, "name"),
        ("nodes", 3, "name"),
    }


@pytest.mark.parametrize(
    ("links", "index", "words"),
    [
        ([link("won", "vault", RICH)], 0, "When no condition holds"),
        ([link("won", "title"), link("won", "vault", RICH)], 1, "never taken"),
    ],
)
def test_conditions_that_leave_a_gap_or_come_too_late_are_problems(links, index, words):
    story = documents()
    story["flow:story"]["nodes"][2]["links"] = links
    assert words in dict(problems(story))["nodes", 2, "links", index, "if"]


def test_missing_scenes_and_nodes_and_hidden_cheats_are_problems():
    story = documents()
    story["flow:story"]["nodes"][3] = node("vault", "timeline:vault", link("won", "titel"))
    story["flow:story"]["cheats"].append({"text": "QWAMS"})
    found = dict(problems(story))
    assert "no timeline “vault”" in found["nodes", 3, "scene"]
    assert "Did you mean “title”" in found["nodes", 3, "links", 0, "to"]
    assert "“qwam” is matched first" in found["cheats", 2, "text"]
    assert "no scenes yet" in dict(problems(story | {"flow:story": {}}))["nodes",]
