"""Whatever a project's files hold, reading them gives data or a problem that says where."""

import os
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content import limits
from engine.content.build import check_folder
from engine.content.document import Source, decode
from engine.content.names import free_name, name_fault

BOMB = "format: 1\na0: &a0 [x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)
)


def game(text):
    return decode("game.yaml", Source(text if isinstance(text, bytes) else text.encode()))


def said(folder):
    return "\n".join(map(str, check_folder(folder)))


@pytest.mark.parametrize(
    "text", ["no", "on", "1.10", "007", "null", "~", "1e3", "0x10", "12:30", "2020-01-01"]
)
def test_text_stays_text(text):
    data = game(f"format: 1\nname: {text}\nstart: {text}\nvariables: [{{holds: text, start: {text}}}]").data
    assert (data["name"], data["start"], data["variables"][0]["start"]) == (text,) * 3


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("format: 1\nname: a\nname: b\n", 3, "also on line 2"),
        ("format: 1\n\nwidht: 64\n", 3, "Did you mean “width”?"),
        ("format: 1\nvariables:\n  - name: a\n    Holds: text\n", 4, "Did you mean “holds”?"),
        ("format: 1\nwidth: wide\n", 2, "whole number"),
        ("name: a\n", 1, "“format” is missing"),
        ("format: 99\nnovelty: 1\n", 1, "newer Playbench"),
        ("format: 1\nname: !!python/object/apply:os.getcwd []\n", 2, "tags"),
        ("format: 1\nvariables:\n\t- name: a\n", 3, "tab"),
        ("format: 1\nname:\xa0a\nwidth: 64\n", 2, "no-break space"),
        ("format: 1\nname: Tombs: the return\n", 2, "in quotes"),
        ("format: 1\nname: @home\n", 2, "“@” cannot start"),
        ("format: 1\n<<: {name: a}\n", 2, "Merging"),
        ("format: 1\n---\nformat: 1\n", 3, "one document"),
        ("format: 1\nrules: &a [*a]\n", 2, "no anchor"),
        ("# nothing\n", 1, "empty"),
        ("format: 1\nname: é\n".encode("cp1252"), 2, "UTF-8"),
        ("format: 1\n".encode("utf-16"), 1, "UTF-8"),
        ("format: 1\nname: " + "[" * 100_000, 2, "nest"),
        ("format: 1\nname: " + "[" * 60 + "]" * 60, 2, f"{limits.MAX_NESTING} levels"),
        (BOMB, 7, "Aliases expand"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_given_with_its_line_and_cause(text, line, words):
    (fault,) = game(text).faults
    assert (fault.file, fault.line) == ("game.yaml", line)
    assert words in fault.message


def test_an_accent_typed_in_two_parts_names_the_same_document():
    assert game("format: 1\nstart: he\u0301").data["start"] == "h\u00e9"


def test_a_flood_of_faults_is_cut_short():
    assert len(game("format: 1\n" + "".join(f"k{n}: 1\n" for n in range(5000))).faults) == limits.MAX_FAULTS


@pytest.mark.parametrize("key", ["007", "+1", '""', "a/b", "~0"])
def test_a_fault_under_an_odd_key_is_located(key):
    source = Source(f"format: 1\ntiles:\n  {key}: {{collision: 5}}\n".encode())
    assert {fault.line for fault in decode("tilesets/a.yaml", source).faults} == {3}


def test_oversized_files_maps_and_pictures_are_refused_unread(new_folder):
    folder = new_folder("arcade")
    os.truncate(folder / "actors/bee.yaml", limits.MAX_FILE_BYTES + 1)
    row = ".. " * (limits.MAX_MAP_SIDE + 1)
    (folder / "maps/wide.yaml").write_text(f"format: 1\nlayers:\n- type: tiles\n  tiles: |\n    {row}\n")
    picture = (folder / "sprites/bee.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + picture[24:29]
    (folder / "sprites/bee.png").write_bytes(
        picture[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture[33:]
    )
    problems = said(folder)
    assert "actors/bee.yaml:1: error: The file is larger than the limit" in problems
    assert "maps/wide.yaml:5: error: A map is at most" in problems
    assert "sprites/bee.png cannot be used. The picture is 60000×60000" in problems


def test_no_link_or_reference_leads_outside_the_project(new_folder):
    folder, other = new_folder("arcade"), new_folder("arcade", "other")
    for name in ("actors/bee.yaml", "sprites/coin.png"):
        (folder / name).unlink()
        (folder / name).symlink_to(other / name)
    (folder / "actors/loop.yaml").symlink_to("loop.yaml")
    os.mkfifo(folder / "actors/pipe.yaml")
    (folder / "actors/up.yaml").write_text("format: 1\nsprite: ../../other/sprites/hero\n")
    problems = said(folder)
    assert "actors/bee.yaml:1: error: The file is a link to something outside" in problems
    assert "sprites/coin.png is a link to something outside" in problems
    assert "actors/loop.yaml:1: error: The file cannot be read" in problems
    assert "actors/pipe.yaml:1: error: The file is not an ordinary file" in problems
    assert "actors/up.yaml:2: error: There is no sprite" in problems


def test_names_that_mean_something_else_on_another_system_are_caught(new_folder):
    folder = new_folder("arcade")
    for name in ("Coin", "con", "what?", "e\u0301", "\u00e9"):
        (folder / f"actors/{name}.yaml").write_text("format: 1\nsprite: coin\n")
    (folder / "actors/loud.yaml").write_text("format: 1\nsprite: Hero\n")
    (folder / "actors/old.yml").write_text("format: 1\n")
    problems = said(folder)
    for words in (
        "only by case",
        "device name",
        "cannot contain '?'",
        "accents",
        "case must match",
        "end in .yaml",
    ):
        assert words in problems


@given(st.text(max_size=80) | st.sampled_from(["con", "NUL", "coin", "🐈" * 70]))
def test_a_suggested_name_is_always_free_and_valid(wanted):
    name = free_name(wanted, ["Coin", "coin 2"])
    assert not name_fault(name)
    assert name.lower() not in ("coin", "coin 2")
