"""Saving changes the edited text and nothing else."""

import codecs
import re
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.document import Source, decode, encode
from engine.content.folder import read_folder
from engine.content.schema import value_at
from engine.content.yaml_write import same
from tests.engine.content.editing import Layout, random_edits
from workbench.model.edits import Delete, EditError, Insert, Put, apply, moved
from workbench.model.templates import templates

PALETTE = np.zeros((256, 4), np.uint8)
MORE = settings(max_examples=settings().max_examples * 3)


@cache
def shipped():
    by_kind = {}
    for template in templates().values():
        for document in read_folder(template.folder)[0].values():
            by_kind.setdefault(document.kind.name, []).append(document)
    del by_kind["dialogue"]  # which is not YAML
    return by_kind


def laid_out(chance, aliases):
    original = chance.choice(shipped()[chance.choice(sorted(shipped()))])
    layout = Layout(chance, chance.choice([0, 0.3, 0.8]), chance.choice([0, 0.3, 1]), aliases)
    text = chance.choice([layout.write(original.source.text)] * 5 + [original.source.text])
    ends_in_prose = any(isinstance(each, str) and each.endswith("\n") for each in original.data.values())
    text = text.removesuffix(chance.choice(["", "\n"]) * (not ends_in_prose))  # there the line end is text
    text = text.replace("\n", chance.choice(["\n", "\r\n"]))
    source = Source(text.encode(chance.choice(["utf-8", "utf-8-sig"])), original.source.attached)
    document = decode(original.path, source)
    assert same(document.data, original.data), document.faults
    assert encode(document, PALETTE) == source
    return document


def edited(document, edits):
    """The document after the edits, or as it was if they are refused."""
    documents = {document.path: replace(document, data=decode(document.path, document.source).data)}
    try:
        for edit in edits:
            apply(documents, edit)
    except EditError:
        return document
    return document if list(document.kind.verify(documents[document.path].data)) else documents[document.path]


def saved(document):
    again = decode(document.path, encode(document, PALETTE))
    assert same(again.data, document.data), again.faults
    return again


def node_at(node, field):
    """The node of a field, or of the nearest thing around it that is written out."""
    for key in field:
        if node.kind == "map" and key in node.keys:
            node = node.entries()[key]
        elif node.kind == "list" and key < len(node.items):
            node = node.items[key]
        else:
            break
    return node


def lines_of(source, field):
    node = node_at(source.tree, field)
    first = source.text.count("\n", 0, node.start)
    while first and not re.sub(r"#.*", "", source.text[: node.start].split("\n")[first]).strip():
        first -= 1  # up to its key or dash
    return range(first, source.text.count("\n", 0, len(source.text[: node.end].rstrip())) + 1)


def notes(text):
    return set(re.findall(r"# note \d+.*", text))


def assert_same_key_order(old, new):
    assert [key for key in old.keys if key in new.keys] == [key for key in new.keys if key in old.keys]


@MORE
@given(st.randoms(use_true_random=True), st.sampled_from([0, 0, 0.5]))
def test_an_edit_changes_its_own_lines_and_keeps_comments_and_order(chance, aliases):
    document = laid_out(chance, aliases)
    edits = random_edits(chance, document)
    old, new = document.source, saved(edited(document, edits)).source
    edit, before = edits[0], old.text.split("\n")
    drops = len(edits) == 1 and isinstance(edit, Delete)
    may_go = notes("\n".join(before[line] for line in lines_of(old, edit.field))) if drops else set()
    if isinstance(edit, Delete) and len(edits) == 1 and isinstance(edit.field[-1], int):
        siblings = value_at(document.data, edit.field[:-1])  # of two items that say the same, either may go
        twins = [n for n, each in enumerate(siblings) if same(each, siblings[edit.field[-1]])]
        may_go = notes(
            "\n".join(before[line] for n in twins for line in lines_of(old, (*edit.field[:-1], n)))
        )
    assert notes(old.text) - may_go <= notes(new.text)
    assert_same_key_order(old.tree, new.tree)
    assert new.yaml.startswith(codecs.BOM_UTF8) == old.yaml.startswith(codecs.BOM_UTF8)
    assert new.yaml.count(b"\r\n") == new.yaml.count(b"\n") * (b"\r" in old.yaml) or b"\n" not in old.yaml
    assert new.text.endswith("\n") == old.text.endswith("\n")
    in_list = isinstance(edit, Insert | Delete)
    if not in_list and edit.field[:-1]:
        assert_same_key_order(*(node_at(each.tree, edit.field[:-1]) for each in (old, new)))
    span = lines_of(old, edit.field[:-1] if in_list else edit.field)
    after = new.text.split("\n")
    if aliases:
        steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        changed = {before[n] for step, i, end, *_ in steps if step != "equal" for n in range(i, end)}
        assert not {line for line in changed - {before[n] for n in span} - set(after) if "*a" not in line}
    else:
        assert after[: span.start] == before[: span.start]
        assert after[len(after) - len(before[span.stop :]) :] == before[span.stop :]


@MORE
@given(st.randoms(use_true_random=True), st.sampled_from([0, 0.5]))
def test_many_edits_in_one_save_leave_the_file_in_its_own_layout(chance, aliases):
    document = laid_out(chance, aliases)
    marked = document.source.yaml + b"\n\n# the end"  # a file written afresh has its comments at the top
    documents = {document.path: decode(document.path, replace(document.source, yaml=marked))}
    for _ in range(8):
        current = documents[document.path]
        try:
            inverses = [apply(documents, edit) for edit in random_edits(chance, current)]
        except EditError:
            documents[document.path] = current
        else:
            if any(inverses) and list(current.kind.verify(documents[document.path].data)):
                documents[document.path] = current
    assert saved(documents[document.path]).source.text.endswith("\n\n# the end")


GAME = "game.yaml"
NAMES = "format: 1\nvariables:\n  # all of them\n  - name: a  # first\n  # about b\n  - name: b\n  - name: c  # last\n"


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        (
            "format: 1\r\nname: a\nwidth: 20\r",
            Put(GAME, ("name",), "no"),
            'format: 1\r\nname: "no"\r\nwidth: 20\r',
        ),
        (
            "format: 1\nvariables: []  # none",
            Insert(GAME, ("variables", 0), {"name": "a"}),
            "format: 1\nvariables:  # none\n  - {name: a}",
        ),
        (
            "{format: 1, variables: [{name: a}, {start: 0, name: b}]}",
            Delete(GAME, ("variables", 0)),
            "{format: 1, variables: [{start: 0, name: b}]}",
        ),
        (NAMES, Delete(GAME, ("variables", 1)), NAMES.replace("  - name: b\n", "")),
        (
            "format: 1\nwidth: &w 64\nheight: *w\nhud: &h a\nicon: *h\n",
            Put(GAME, ("width",), 80),
            "format: 1\nwidth: 80\nheight: 64\nhud: &h a\nicon: *h\n",
        ),
        ("# top\n? format\n: 1\n? name\n: |\n  a\n", Put(GAME, ("name",), "b"), None),
    ],
)
def test_what_a_save_writes(before, edit, after):
    text = saved(edited(decode(GAME, Source(before.encode())), [edit])).source.yaml.decode()
    assert text == after if after else text.startswith("# top\n")


@pytest.mark.parametrize("gone", ["A1", "B1", "C1", "A1 B1", "A1 C1", "B1 C1"])
def test_deleting_entries_takes_only_their_lines(gone):
    tiles = shipped()["tileset"][0]
    lines = [
        "format: 1\n",
        "tiles:\n",
        *(f"  {c}1: {{}}\n" for c in "ABC"),
        "\n",
        "# next\n",
        "colors: full\n",
    ]
    document = decode(tiles.path, Source("".join(lines).encode(), tiles.source.attached))
    new = saved(edited(document, [Delete(tiles.path, ("tiles", key)) for key in gone.split()]))
    assert new.source.text == "".join(line for line in lines if line[2:4] not in gone.split())


def test_a_moved_item_takes_its_comments_along():
    document = decode(GAME, Source(NAMES.encode()))
    text = saved(edited(document, moved(document, ("variables", 1), 2))).source.text
    assert text.endswith("  - name: a  # first\n  - name: c  # last\n  # about b\n  - name: b\n")


@given(st.text(st.characters(codec="utf-8"), max_size=12))
def test_any_text_is_read_back_as_it_was_typed(text):
    document = edited(decode(GAME, Source(b"{format: 1, name: a}")), [Put(GAME, ("name",), text)])
    assert saved(document).data["name"] == text
