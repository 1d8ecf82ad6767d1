"""Inputs that once ended in a traceback or took time by the square of their length."""

import pytest

from engine.content.kinds import KINDS
from engine.content.schema import matters, reference
from engine.content.yarn.expressions import YarnError, read_expression
from engine.content.yarn.lines import read_line
from engine.core.variables import convert
from engine.dialogue.markup import MarkupError, marked_up
from engine.text.messages import translated
from tests.engine.games import Project, level
from tests.fuzz.harness import Parser, fault_of
from workbench.model.edits import Delete, EditError, apply

LONG = 300_000


@pytest.mark.parametrize(
    ("read", "given", "refusal"),
    [
        (read_expression, "1" + " " * LONG, YarnError),
        (read_expression, '\\"' * LONG, YarnError),
        (read_line, f"<<a {'{' * LONG}>>", YarnError),
        (read_line, f"<<if 1{' ' * LONG}2>>", YarnError),
        (lambda text: marked_up(text, [], lambda *_: ""), "[" + " " * LONG, MarkupError),
        (lambda text: convert(text, "number"), "1" * LONG + "x", ValueError),
    ],
    ids=["spaces", "quotes", "braces", "keyword", "markup", "digits"],
)
def test_a_long_run_of_one_character_is_no_hang(read, given, refusal):
    assert fault_of(Parser("", [], read, refusal), given) is None


def test_kept_text_with_an_endless_number_is_shown_as_it_is():
    locale = {"messages": {"a": "{n}"}, "plurals": {"a": {"one": "one"}}}
    inside = '["a", "a", {"n": 1e999}]'
    assert (
        translated(Project(level(), locale={"en": locale}).builder.draft(), "en", f"\ufdd0{inside}\ufdd1")
        == inside
    )


def test_an_unchosen_reference_in_a_list_counts_as_unchosen():
    assert matters(reference("Item", "item"), [""])


def test_a_field_that_every_document_has_cannot_be_deleted():
    with pytest.raises(EditError):
        apply(Project(level()).documents, Delete(KINDS["game"].path("game"), ("variables",)))
