"""The small languages inside documents, and what is typed or pasted."""

from contextlib import suppress

from engine.content import notes
from engine.content.yarn.expressions import YarnError, read_expression
from engine.content.yarn.lines import read_line
from engine.content.yarn.nodes import MAX_LINE
from engine.core.data import GameError
from engine.core.tiles import parse_cell
from engine.core.variables import HOLDS, convert
from engine.dialogue.markup import MarkupError, marked_up, parted, said
from engine.rooms.addresses import read_invite
from engine.scenes.story.state import Intent
from engine.text.messages import keep, translated
from engine.text.plurals import form_for
from engine.text.pseudo import PSEUDO
from tests.engine.games import Project, level
from tests.fuzz.harness import Parser
from workbench.model import formulas, tables
from workbench.model.yarn.formulas import in_words, written

EXPRESSIONS = [
    'not has("key") and ($coins + 2.5) * -3 >= dice(6) % 2',
    '$mood is .Glad || $name != "a \\" b"',
]
LINES = [
    "Ann: Hi {$name}, [b]you[/b] have {$n + 1}. <<if $met>> #line:a1 #calm // note",
    '-> Go <<once if visited("A")>>',
    "<<declare $n = 2 as number>>",
    "<<set $n += 1>>",
    "<<jump {$where}>>",
    '<<give "a key" 2>>',
]
MARKUP = [
    'Ann: [wave size=2]{0}[/wave] [plural value={1} one="% pie" other="% pies"/] \\[ [pause=500/] [b]a[/]',
    '[character name="A"]A: [/character][nomarkup][x][/nomarkup][select value={0} a="b"/][ordinal value=3 few=%rd/]',
]


def _expression(text):
    expression = read_expression(text)
    assert in_words(expression) and written(read_expression(written(expression))) == written(expression)


def _markup(text):
    def forms(how, count):
        return form_for(
            [["one", ["relation", ["in", ["n", []], ["range_list", [[["value", [1]]] * 2]]]]]], count
        )

    assert "".join(parted(text)) == text
    said(text, ["[a]", 2], forms)
    marked_up(text, ["a", 0.5], forms)


def _values(text):
    for holds in HOLDS:
        with suppress(ValueError):
            assert convert(value := convert(text, holds), holds) == value


def _cells(text):
    assert formulas.unguarded(formulas.guarded(text)) == text
    assert all(tables.from_text(text))


def parsers(folder):
    locale = {
        "messages": {"a": "{n} of {text:b}", "b": "{{{text:a}}}"},
        "plurals": {"a": {"one": "one {text:b}"}},
    }
    pack = Project(level(), locale={"en": locale}).builder.draft()
    kept = keep(pack, "{text:a}", lambda name: 1)

    def message(text):
        for language in ("en", PSEUDO):
            translated(pack, language, keep(pack, text, lambda name: 2))
            translated(pack, language, text)

    table = [
        ("Yarn expression", EXPRESSIONS, _expression, YarnError),
        ("Yarn line", LINES, read_line, YarnError),
        ("markup", MARKUP, _markup, MarkupError),
        ("message", ["{text:a} {{ {n} }}", kept], message, ()),
        (
            "bar of notes",
            ["C4:2 E4 - C4+E4+G4:4 Bb3"],
            lambda text: notes.read_bar(text, 16, False),
            ValueError,
        ),
        ("cell of a map", ["A1", "AB12"], parse_cell, KeyError),
        ("typed value", ["-1.5e3", "yes"], _values, ()),
        ("pasted cells", ['=1\t"a\n""b"""\n2\t3\n'], _cells, ()),
        ("intent", ["walk 3 4", "choose 0"], Intent.parse, ValueError),
        ("invite link", ["https://a.example:8/x/join#b-1", "http://[::1]/join#a"], read_invite, GameError),
    ]
    for name, samples, read, refusal in table:
        yield Parser(
            name,
            [each.encode() for each in samples],
            lambda content, read=read: read(content.decode(errors="replace")[:MAX_LINE]),
            refusal,
            inputs=150,
        )
