"""Old saved games follow what is renamed in the workbench."""

import copy
import json
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.build import build_folder
from engine.content.references import index
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.flow import earnings
from engine.saves.migration import exactly, migrate, migrate_earned
from tests.disks import game_window, xdotool
from tests.engine.games import Project as Made
from tests.engine.games import actor, add, at, declared, level, rule, state, w
from tests.engine.saves.tale import Sitting, tale, written_to
from workbench.export import export_game
from workbench.model import operations, symbols
from workbench.model.edits import Delete, Insert, Put
from workbench.model.project import Project

GAME, TALK = "game.yaml", "dialogues/main.yarn"


@pytest.fixture
def project(tmp_path):
    project = Project(written_to(tmp_path / "tale", tale()))
    yield project
    project.close()


def rename(project, kind, old, new):
    path = next(each.owner for each in project.builder.symbols(kind) if each.name == old)
    field = next(
        where
        for each, where in index(project.documents[path]).defines
        if (each.kind, each.name) == (kind, old)
    )
    symbols.rename_symbol(project, path, field, new)


def retype(project, old, *states):
    """As typing does: one step, and each state of the line in turn."""
    row = project.documents[TALK].data["lines"].index(old)
    for line in states:
        project.edit("Type", [Put(TALK, ("lines", row), line)], merge=old)


def rename_everything(project):
    retype(project, "title: Gift", "title: ", "title: P", "title: Present")
    retype(
        project,
        "<<declare $mood = 0>>",
        "<<declare $ = 0>>",
        "<<declare $presents = 0>>",
        "<<declare $nerve = 0>>",
    )
    retype(project, "<<set $mood = 7>>", "<<set $nerve = 7>>")
    for kind, old, new in (
        ("variable", "presents", "gifts"),
        ("item", "key", "latchkey"),
        ("node", "play", "go"),
    ):
        rename(project, kind, old, new)
    for path in (TALK, "maps/first.yaml", "stories/tale.yaml", "music/song.yaml"):
        operations.rename(project, path, "other")


def test_a_conversation_goes_on_after_everything_is_renamed_and_again_once_that_is_undone(project):
    Sitting(project.pack()).new_game().read(2).close()
    rename_everything(project)
    assert len(project.game["renames"]) == 9
    run = Sitting(project.pack()).go_on()
    game = run.context
    assert (run.line, game.node, game.scene, game.music.name) == ("And listen.", "go", "story:other", "other")
    assert (game.variables, game.inventory) == ({"gifts": 0, "nerve": 7}, {"latchkey": 1})
    run.read(2).close()
    while project.history.last_done:
        project.undo()
    assert project.game["renames"] == []
    run = Sitting(project.pack()).go_on().read(4)
    assert (run.context.variables, run.context.told["main/Gift"]) == ({"presents": 1, "mood": 7}, 2)


def test_the_journal_keeps_a_chapter_whose_item_was_lost_and_then_renamed(project):
    run = Sitting(project.pack()).new_game().read(4)
    run.context.give("key", -1)
    run.wait().close()
    rename(project, "item", "key", "latchkey")
    assert len(Sitting(project.pack()).go_on().loop.game.scene.play.journal()) == 2


def test_an_arcade_save_follows_actors_their_states_and_variables_and_entrances(tmp_path):
    opening = rule("start", add("uses"), w("state", state="open"))
    chest = actor(states=[state("shut"), state("open")], variables=declared(uses=0), rules=[opening])
    first = level(at("hero"), at("chest", 32), w("entrance", name="door", x=48, y=16), remembers=True)
    project = Project(written_to(tmp_path, Made(first, actor={"hero": actor(w("top_down")), "chest": chest})))
    game = Game(project.pack())
    game.tick(NOTHING)
    saved = game.snapshot()
    saved["details"]["entrance"] = "door"
    for path, name in (
        ("actors/hero.yaml", "knight"),
        ("actors/chest.yaml", "box"),
        ("maps/first.yaml", "keep"),
    ):
        operations.rename(project, path, name)
    for kind, old, new in (
        ("state", "open", "ajar"),
        ("variable", "uses", "times"),
        ("entrance", "door", "gate"),
    ):
        rename(project, kind, old, new)
    new = migrate(saved, project.pack()).saved
    [box], details = new["memory"]["keep"]["actors"].values(), new["details"]
    assert (new["scene"], details["entrance"], details["party"][0]["actor"]) == ("map:keep", "gate", "knight")
    assert (box["actor"], box["state"], box["variables"]) == ("box", "ajar", {"times": 1})
    project.close()


def test_stars_follow_their_side_and_battle(new_folder):
    project = Project(new_folder("defense"))
    context = Game(project.pack()).context
    side, battle = project.builder.names("side")[0], project.builder.names("battle")[0]
    earnings.earn_stars(context, side, battle, False, 2)
    rename(project, "side", side, "us")
    operations.rename(project, f"battles/{battle}.yaml", "ford")
    assert migrate_earned(context.earned, project.pack())["stars"] == {"us": {"ford": {"normal": 2}}}
    project.close()


@pytest.mark.parametrize(
    ("value", "holds", "new"),
    [
        (5, "text", "5"),
        ("5", "number", 5),
        (1, "flag", True),
        (True, "number", 1),
        (5, "flag", None),
        ("007", "number", None),
        ("many", "number", None),
    ],
)
def test_a_changed_type_converts_only_what_is_exact(value, holds, new):
    assert repr(exactly(value, holds)) == repr(new)


NAMES = st.sampled_from("abcd")
ACTS = st.lists(
    st.tuples(
        st.sampled_from(["rename", "rename", "rename", "add", "delete", "undo", "redo", "save"]), NAMES, NAMES
    ),
    min_size=6,
    max_size=25,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    variables = [{"name": name, "start": start} for start, name in enumerate("ab", 1)]
    made = tale()
    made.put(
        "game",
        "game",
        made.documents[GAME].data | {"variables": [*variables, {"name": "presents", "start": 9}]},
    )
    return written_to(tmp_path_factory.mktemp("renames"), made)


@given(ACTS)
@settings(max_examples=60, derandomize=True, deadline=None)
def test_a_variable_keeps_its_value_through_any_renames_additions_deletions_and_undoing(folder, acts):
    """Each is told by its start value, which no edit changes, and is saved as a thousand more."""
    project, saves = Project(folder), []
    for start, (act, name, new) in enumerate([("save", "", ""), *acts], 10):
        names = [each["name"] for each in project.game["variables"]]
        if act == "save":
            game = Game(project.pack())
            game.variables.update({name: game.variables[name] + 1000 for name in names})
            saves.append((game.snapshot(), {each["start"] for each in project.game["variables"]}))
        elif act == "add" and name not in names:
            project.edit("Add", [Insert(GAME, ("variables", 0), {"name": name, "start": start})])
        elif act == "delete" and name in names:
            project.edit("Delete", [Delete(GAME, ("variables", names.index(name)))])
        elif act == "rename" and name in names and new not in names:
            rename(project, "variable", name, new)
        elif act in ("undo", "redo"):
            getattr(project, act)()
    pack = project.pack()
    now = {each["name"]: each["start"] for each in project.game["variables"]}
    for saved, known in saves:
        before = copy.deepcopy(saved)
        new = migrate(saved, pack).saved
        assert saved == before and migrate(new, pack)[:2] == (new, ())
        for name, start in now.items():
            heirlooms = known - set(
                now.values()
            )  # one made again under a deleted one's name inherits from it
            allowed = {start + 1000} if start in known else {start, *(each + 1000 for each in heirlooms)}
            assert new["variables"][name] in allowed
    project.close()


def test_an_exported_game_goes_on_from_a_save_made_before_renames_in_the_window(open_bench, tmp_path):
    folder = written_to(tmp_path / "tale", tale())

    def play(out, keys):
        game = export_game(build_folder(folder), tmp_path / out).executable
        with subprocess.Popen([game, "--json"], stdout=subprocess.PIPE) as child:
            try:
                game_window(child.pid)
                xdotool(
                    *(word for key in keys.split() for word in ("sleep", "1.2", "key", key)), "sleep", "1"
                )
                xdotool("key", "--delay", "200", "F12", "Up", "Return", "Return")
                return json.loads(child.communicate(timeout=60)[0])["variables"]
            finally:
                child.kill()

    assert play("first", "Return Return Return") == {"presents": 0, "mood": 7}
    bench = open_bench(folder)
    for path in (TALK, "maps/first.yaml", "stories/tale.yaml"):
        bench.open(path)
        bench.bench.tree.setFocus()
        with bench.answering(bench.naming("other")):
            bench.keys("F2")
    bench.keys("Ctrl+P")
    bench.pick("presents", typed="presents")
    bench.type("gifts")
    bench.keys("Return", "Ctrl+S")
    assert play("second", "Down" + " Return" * 5) == {"gifts": 1, "mood": 7}


def test_a_finished_interaction_stays_finished_when_it_is_named(project):
    Sitting(project.pack()).new_game().read(4).close()
    ann = "layers", 1, "objects", 1, "interactions", 0, "name"
    project.edit("Name it", [Put("maps/first.yaml", ann, "greeting")])
    game = Sitting(project.pack()).go_on().read(4).context
    assert (game.told["main/Gift"], game.variables["presents"]) == (2, 1)
