"""However a project is edited, a builder that has followed it agrees with one that sees it for the first time."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content import units
from engine.content.build import Builder
from engine.content.document import Source, decode, misshapen, new_document
from engine.content.folder import read_folder
from engine.content.kinds import KINDS
from engine.content.schema import value_at
from engine.core import serial
from workbench.model.edits import Delete, EditError, Insert, Paint, Put, Replace, apply
from workbench.model.templates import templates

KINDS_OF_NAME = "variable", "item", "sprite", "map", "tag", "outcome", "tower", "key"
YARN = "<<declare $new = 1>>", "<<set $new to true>>", "<<jump Nowhere>>", "<<give key>>", "Ça va 猫 #line:a"


@cache
def _template(name):
    documents = read_folder(templates()[name].folder)[0]
    spoken = (line for each in documents.values() for line in each.data.get("lines", ()))
    lines = {key: "Hola" for line in spoken if (key := line.partition("#line:")[2])}
    catalan = new_document(KINDS["locale"], "ca", {"messages": {"title": "Títol"}, "lines": lines})
    return documents | {each.path: each for each in (catalan, new_document(KINDS["locale"], "en"))}


def _fields(value, field=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield (*field, key)
        yield from _fields(each, (*field, key))


def _edit(chance, documents, originals):
    kind = chance.choice(sorted({each.kind.name for each in originals.values()}))
    original = chance.choice([each for each in originals.values() if each.kind.name == kind])
    path, document = original.path, documents.get(original.path)
    if not document or document.broken:
        return Replace(path, original)
    if chance.random() < 0.2:
        twin = original.kind.path(chance.choice([original.name.upper(), "copy"])) if kind != "game" else path
        gone, broken = Replace(path, None), Replace(path, decode(path, Source(b"\xff")))
        return chance.choice([gone, broken, Replace(twin, replace(document, path=twin))])
    fields = list(_fields(document.data))
    field = chance.choice(chance.choice([fields, [each for each in fields if each[-1] == "name"] or fields]))
    value = value_at(document.data, field)
    if isinstance(value, np.ndarray):
        return Paint(path, field, 0, 0, value[-2:, -2:].copy()) if value.ndim > 1 else Replace(path, document)
    if isinstance(field[-1], int) and chance.random() < 0.5:
        return chance.choice([Delete(path, field), Insert(path, field, value)])
    if isinstance(value, str):
        others = [value_at(document.data, each) for each in fields if each[-1] == field[-1]]
        words = YARN if kind == "dialogue" else ("", "new", "text", "item", "Ω 猫 {new}", value * 9)
        return Put(path, field, chance.choice([*words, chance.choice(others)]))
    return Put(path, field, not value if isinstance(value, bool) else 1)


def edit_at_random(chance, documents, originals):
    with suppress(EditError):
        edit = _edit(chance, documents, originals)
        inverse = apply(documents, edit)
        if inverse and (now := documents.get(edit.document)) and not now.broken and misshapen(now):
            apply(documents, inverse)


QUESTIONS = {
    "problems": Builder.problems,
    "errors": Builder.errors,
    "holds": lambda builder: (builder.holds(), builder.own_variables(), builder.definitions()),
    "names": lambda builder: [builder.names(kind) for kind in KINDS_OF_NAME],
    "uses": lambda builder: [(path, use.field) for kind in KINDS_OF_NAME for path, use in builder.uses(kind)],
    "draft": lambda builder: serial.digest(builder.draft().content),
}


@pytest.mark.parametrize("template", ["story", "dungeon", "defense"])
@settings(max_examples=max(1, settings().max_examples // 10))
@given(seed=st.integers(0, 2**32))
def test_checks_and_packs_after_any_edits_are_those_of_a_fresh_start(template, seed):
    chance, originals, documents = Random(seed), _template(template), {}
    for path, document in originals.items():
        apply(documents, Replace(path, document))
    builder = Builder(documents)
    for _ in range(3):
        for _ in range(8):
            chance.choice(list(QUESTIONS.values()))(builder)
            edit_at_random(chance, documents, originals)
        fresh = Builder(documents)
        for name, ask in QUESTIONS.items():
            assert ask(builder) == ask(fresh), name


def test_an_edit_reads_and_compiles_only_its_own_document(monkeypatch):
    documents, read = dict(_template("dungeon")), Counter()
    builder = Builder(documents)
    before = builder.pack()
    outline = units.Outline
    monkeypatch.setattr(units, "Outline", lambda each: read.update([each.path]) or outline(each))
    name = min(before["sound"])
    apply(documents, Put(path := KINDS["sound"].path(name), ("volume",), 1))
    after = builder.pack()
    changed = [
        (kind, each)
        for kind in after.content
        for each in after[kind]
        if after[kind][each] is not before[kind][each]
    ]
    assert (read, changed) == ({path: 1}, [("sound", name)])
