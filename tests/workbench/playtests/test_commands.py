"""`playbench test` and `playbench monkey`, and playtests as documents of a project."""

import json

import pytest

from engine.content.build import build_folder
from engine.content.document import decode
from engine.content.folder import read_source
from workbench.cli import main
from workbench.model import operations, symbols
from workbench.model.project import Project
from workbench.model.templates import templates
from workbench.playtests.judge import judge

FINISH = "playtests/finish.yaml"


@pytest.fixture
def playbench(capsys):
    def run(*arguments):
        code = main([*map(str, arguments), "--json"])
        return code, json.loads(capsys.readouterr().out)

    return run


def change(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


@pytest.mark.parametrize("name", ["bastion", "beacon", "campaign", "chronicle", "defense", "novel", "story"])
def test_a_shipped_game_passes_playtests_that_finish_it(name):
    """The tests of the arcade games play theirs."""
    folder = templates()[name].folder
    files, pack = sorted(folder.glob("playtests/*.yaml")), build_folder(folder)
    assert files
    for file in files:
        data = decode(path := f"playtests/{file.name}", read_source(folder, path, file)).data
        assert data["expect"] and judge(data, pack).failures == [], f"python -m tests.projects.record {name}"


def test_a_failure_names_its_line_and_first_tick_and_can_be_accepted(new_folder, playbench, tmp_path):
    folder = new_folder("arcade")
    code, said = playbench("test", folder, "--replays", tmp_path / "replays")
    assert (code, [(each["name"], each["passed"]) for each in said["playtests"]]) == (0, [("finish", True)])
    assert playbench("run", folder, "--replay", tmp_path / "replays/finish.json")[1]["scene"] == "the end"

    change(folder / "actors/hero.yaml", "jump: 54", "jump: 12")
    code, said = playbench("test", folder)
    ((report),) = said["playtests"]
    assert (code, report["passed"], report["departure"]["tick"]) == (1, False, 91)  # the first jump
    failure = report["failures"][0]
    assert failure["message"] == "Expected to be in the map “the end”, and found the map “level 1”."
    assert "the end" in (folder / failure["file"]).read_text("utf-8").splitlines()[failure["line"] - 1]

    assert playbench("test", folder, "--accept")[1]["playtests"][0]["accepted"]
    assert playbench("test", folder) == (
        0,
        {"playtests": [{"name": "finish", "passed": True, "ticks": report["ticks"]}]},
    )


def test_a_broken_playtest_fails_at_its_line_and_keeps_nobody_from_playing(new_folder, playbench):
    folder = new_folder("novel")
    (folder / "playtests/a.yaml").write_text("format: 1\nexpect:\n  - {type: luck}\n")
    (folder / "playtests/b.yaml").write_text("format: 1\ninputs: |\n  # wait\n  30\n  1 pointer=here\n")
    code, said = playbench("test", folder)
    lines = [
        (each["name"], [fault["line"] for fault in each.get("failures", ())]) for each in said["playtests"]
    ]
    assert (code, lines) == (1, [("a", [3]), ("b", [5]), ("finish", [])])
    assert playbench("run", folder)[0] == 0 and playbench("check", folder, "--effort", 0)[0] == 1
    assert playbench("test", folder, "finsh")[0] == 2


def test_renames_are_followed_and_playtests_are_not_in_the_pack(new_folder):
    project = Project(new_folder("arcade"))
    operations.rename(project, "maps/the end.yaml", "finale")
    operations.rename(project, "maps/level 1.yaml", "meadow")
    symbols.rename_symbol(project, "game.yaml", ("variables", 0, "name"), "gold")
    jump = [each["name"] for each in project.game["actions"]].index("jump")
    symbols.rename_symbol(project, "game.yaml", ("actions", jump, "name"), "big leap")
    project.save()
    assert '\n  22 "big leap" right\n' in (project.root / FINISH).read_text("utf-8")
    verdict = judge(Project(project.root).documents[FINISH].data, pack := project.pack())
    assert (verdict.failures, verdict.departure, verdict.unrecorded) == ([], None, False)
    assert "playtest" not in pack.content


def test_the_clicks_of_a_campaign_follow_a_renamed_battle_and_tower(new_folder):
    project = Project(new_folder("defense"))
    operations.rename(project, "battles/meadow.yaml", "lea")
    for path in [path for path in project.documents if path.startswith("towers/")]:
        for number, tower in enumerate(project.documents[path].data["towers"]):
            symbols.rename_symbol(project, path, ("towers", number, "name"), f"old {tower['name']}")
    verdict = judge(project.documents[FINISH].data, project.pack())
    assert (verdict.failures, verdict.departure) == ([], None)


def test_the_monkey_saves_each_fault_once_as_a_playtest_that_fails(new_folder, playbench):
    folder = new_folder("arcade")
    change(
        folder / "actors/coin.yaml",
        "{type: spawn, actor: puff}",
        "{type: while, do: [{type: add, variable: coins}]}",
    )
    for _ in range(2):
        code, said = playbench("monkey", folder, "--monkeys", 2, "--seconds", 20, "--scene", "level 1")
        (find,) = said["finds"]
        assert code == 1 and "without end" in find["message"]
    assert len(list(folder.glob("playtests/monkey*.yaml"))) == 1
    code, said = playbench("test", folder, (folder / find["playtest"]).stem)
    assert (code, said["playtests"][0]["failures"][0]["message"]) == (1, find["message"])
