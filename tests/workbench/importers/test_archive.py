import base64
import io
import json
import zlib
from contextlib import closing
from random import Random

import jsonschema_rs
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.content.build import build_folder
from engine.content.problems import ReadError
from engine.core import serial
from engine.core.variables import fill
from engine.dialogue.conversation import words_of
from engine.scenes.story.core import Story
from engine.scenes.story.state import NEXT, Intent
from service.project_files import is_taken
from tests.projects.command import playbench
from tests.workbench.importers.archives import DOCS, EXAMPLE, contents, example
from workbench.cli import main
from workbench.export import export_game
from workbench.importers import archive
from workbench.importers.archive.checks import values
from workbench.importers.archive.schema import published
from workbench.model.project import Project
from workbench.publish.sources import files_of_folder

SHARED_FOLDER = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def bring(project, data):
    [story] = archive.read(json.dumps(data).encode(), "a.json", lambda _: None)
    project.edit("Import", story.edits(project)[1])


@pytest.fixture
def project(new_folder):
    with closing(Project(new_folder())) as project:
        yield project


def test_the_example_fits_the_published_schema_which_is_up_to_date():
    text = (DOCS / "archive.schema.json").read_text(encoding="utf-8")
    assert text.strip() == published(), (
        "python -m workbench.importers.archive.schema > docs/archive.schema.json"
    )
    validator = jsonschema_rs.validator_for(json.loads(text))
    assert validator.is_valid(example()) and not validator.is_valid(example() | {"scenes": [{}]})


def test_the_example_is_imported_proved_and_played_to_its_ending(new_folder, tmp_path):
    made = playbench("import", folder := new_folder(), EXAMPLE)["documents"]
    assert made[0] == {"kind": "story", "path": "stories/The Ferry Bell.yaml"}
    assert all((folder / each["path"]).is_file() for each in made)
    found = playbench("check", folder, "--walkthrough", tmp_path / "way.json")
    assert (found["problems"], found["proof"]["verdict"]) == ([], "sound")
    assert playbench("run", folder, "--replay", tmp_path / "way.json")["variables"] == {"bell_rung": True}


def test_names_that_clash_overwrite_nothing_and_each_copy_keeps_to_its_own(new_folder):
    before = contents(folder := new_folder("story"))
    assert main(["import", str(folder), str(EXAMPLE), str(EXAMPLE)]) == 0
    after = contents(folder)
    assert [each.name for each in before if before[each] != after[each]] == ["game.yaml"]
    story = Story(build_folder(folder), "The Ferry Bell 2")
    player, room, _ = story.start()
    for intent in ("interact 3", "next", "choose 0", "next", "exit 4", "interact 2", "next"):
        player, room, receipt = story.apply(player, room, Intent.parse(intent))
        assert not receipt.refusal
    assert (player.map, room.variables, player.variables["bell_rung"]) == (
        "jetty 2",
        {"bell_rung_2": True},
        False,
    )


PIECES = [
    *'{}[]<>#/\\:"$=- \n\t',
    "<<quit>>",
    "{$x}",
    "{text:a}",
    "[b]",
    "->",
    "===",
    "---",
    "title",
    "é",
    "\u2028",
]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).filter(str.strip)
IDS = st.sampled_from(["2", "con", "title", "true", "a-b", "if", "player", "Start", "self", "x" * 40])


@SHARED_FOLDER
@given(TEXTS, IDS)
def test_text_stays_text_and_any_id_will_do(project, text, name):
    lines = [{"text": text}, {"person": name, "text": text, "do": {"give": [name], "set": [name]}}]
    options = [{"text": text, "if": {"has": [name], "set": [name]}, "do": {"end": name}}]
    figure = {"person": name, "at": [1, 0], "talks": [{"dialogue": name}]}
    data = {
        "title": text,
        "scenes": [
            {"id": name, "rows": [".."], "entrances": [{"id": name, "at": [0, 0]}], "figures": [figure]}
        ],
        "people": [{"id": name, "name": text}],
        "keepsakes": [{"id": name, "name": text}],
        "flags": [{"id": name}],
        "dialogues": [{"id": name, "lines": lines, "options": options}],
        "endings": [{"id": name, "title": "End", "text": text}],
    }
    bring(project, example() | data)
    try:
        assert not project.problems()
        story = Story(pack := project.pack(), *pack["story"])
        (player, room, _), said = story.start(), []
        for intent in (Intent("interact", 2), NEXT, NEXT):
            player, room, _ = story.apply(player, room, intent)
            words = words_of(pack, "", player.turn.line or player.turn.options[0])
            said.append((bool(words.speaker), words.text[words.start :].split()))
        assert said == [(False, text.split()), (True, text.split()), (False, text.split())]
        assert story.apply(player, room, Intent("choose", 0)).player.ended == name
        assert fill(story.data["endings"][0]["text"], {}.__getitem__) == text
    finally:
        project.undo()


def _huge_png():
    file = io.BytesIO()
    Image.new("1", (5000, 5000)).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            '"to": "jetty"',
            '"to": "jety"',
            "scenes[0].exits[0].to: None of the scenes has the id “jety”. Did you",
        ),
        ('"entrance": "gate"', '"entrance": "door"', "has no entrance “door”"),
        ('"at": [4, 1]', '"at": [8, 1]', "outside the scene"),
        ('"at": [1, 2]', '"at": [6, 2]', "Nobody can stand"),
        ('"id": "jetty"', '"id": "lane"', "Another of the scenes"),
        ('"id": "marl"', '"id": "../marl"', "must be an id"),
        ('"version": 1', '"version": 2', "reads version 1"),
        ('"shared": true', '"shared": true, "shared": false', "given twice"),
        ('"shared": true', '"sharde": true', "Unknown field “sharde”"),
        ('"shared": true', '"shared": NaN', "not a finite number"),
        ('"shared": true', '"shared" true', "this is not JSON"),
        ('"at": [4, 1]', '"at": [4, 1,]', "a comma is left before a closing bracket"),
        ('"shared": true', '"shared": true // for all', "cannot have comments"),
        ('"shared": true', "“shared”: true", "straight double quotes"),
        ("Old Marl", r"\ud800", "U+D800"),
        ('{"id": "again", ', '{"id": "again", "next": "again", ', "can never end"),
        ('"key", "png": "', '"key", "png": "https://127.0.0.1/', "not Base64"),
        ('"key", "png": "', '"key", "png": "AAAA', "not a whole PNG"),
        ('{"id": "key", "png"', '{"id": "big", "png": "HUGE"}, {"id": "key", "png"', "5000×5000"),
    ],
)
def test_a_fault_is_located_and_nothing_is_imported(new_folder, tmp_path, capsys, old, new, cause):
    text, before = EXAMPLE.read_text(encoding="utf-8"), contents(folder := new_folder())
    (bad := tmp_path / "bad.json").write_text(
        text.replace(old, new.replace("HUGE", _huge_png()) if "HUGE" in new else new)
    )
    assert main(["import", str(folder), str(EXAMPLE), str(bad), "--json"]) == 1
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert cause in problem["message"] and contents(folder) == before
    assert (problem["file"], problem["line"]) == ("bad.json", text[: text.index(old)].count("\n") + 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"[" * 100_000, "nested"),
        (lambda: b"[" * 60 + b"]" * 60, "nested"),
        (lambda: b"[" + b"0," * 200_000 + b"0]", "200,000 values"),
        (lambda: b" " * (17 << 20), "16 MB"),
        (lambda: b'{"a": "\xff"}', "UTF-8"),
        (lambda: b"{}", "not a story archive"),
        (lambda: b"", "not JSON"),
    ],
)
def test_what_is_no_archive_or_beyond_a_limit_is_refused(content, cause):
    with pytest.raises(ReadError, match=cause):
        archive.read(content(), "a.json", lambda _: None)


@SHARED_FOLDER
@given(st.integers(0, 2**32))
def test_a_mutated_archive_is_refused_or_gives_a_project_with_no_errors(project, seed):
    random, data = Random(seed), example()
    found = [(field, value) for field, _, value in values(example()) if field]
    (*path, key), old = random.choice(found)
    holder = data
    for step in path:
        holder = holder[step]
    alike = random.choice([value for _, value in found if type(value) is type(old)])
    holder[key] = random.choice([alike, alike, alike, None, -1, 1e30, "", [], {}, True])
    if random.random() < 0.2:
        del holder[key]
    try:
        bring(project, data)
    except ReadError as error:
        assert str(error).startswith(("Line ", "It is not a story archive"))
        return
    errors = project.builder.errors()
    project.undo()
    assert not errors


def test_source_notes_stay_in_the_project_and_reach_nothing_that_leaves_it(new_folder, tmp_path):
    data, secret, public = example(), "Ѯ-the-butler-did-it", b"He sulks if you ring twice"
    for _, schema, part in list(values(data)):
        if "notes" in schema.get("properties", ()):
            part["notes"] = secret
    (file := tmp_path / f"{secret}.json").write_text(json.dumps(data))
    folder = new_folder()
    assert main(["import", str(folder), str(file)]) == 0
    (notes,) = (each for each, content in contents(folder).items() if b"butler" in content)
    assert (
        notes.parent.name == "provenance"
        and notes.read_text("utf-8").count(secret) == json.dumps(data).count("butler") + 1
    )
    assert not is_taken(f"provenance/{notes.name}")
    pack, uploaded = build_folder(folder), files_of_folder(folder)
    packed = pack.to_bytes()
    exported = contents(export_game(pack, tmp_path / "out").executable.parent).values()
    assert packed in exported and not any(b"the-butler" in each for each in exported)
    for content in (zlib.decompress(packed.partition(b"\n")[2]), b"".join(uploaded.values())):
        assert public in content and b"butler" not in content
    notes.unlink()
    assert serial.digest(build_folder(folder).content) == serial.digest(pack.content)
    assert files_of_folder(folder) == uploaded
