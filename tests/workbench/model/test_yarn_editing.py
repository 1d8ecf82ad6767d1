from hypothesis import given
from hypothesis import strategies as st

from engine.content.yarn.expressions import TIGHTNESS, read_expression
from engine.content.yarn.lines import read_line
from engine.dialogue.markup import said
from workbench.model.yarn import cards
from workbench.model.yarn.commands import command_for, effect_in, effect_in_words, new_effects
from workbench.model.yarn.formulas import clauses_of, joined, written
from workbench.model.yarn.nodes import Layout
from workbench.model.yarn.speech import Piece, Speech, plain

AWKWARD = st.lists(
    st.sampled_from([*'#{}[]\\/<>-=:" $aé😀', "//", "<<", "->", "=>", "===", "---", "#line:x"]), max_size=8
).map("".join)
EXPRESSIONS = st.recursive(
    st.one_of(st.booleans(), st.integers(-9, 9), st.just(0.25), AWKWARD, st.just(["$", "gold"])),
    lambda inner: st.one_of(
        st.tuples(st.sampled_from(sorted(TIGHTNESS)), inner, inner),
        st.tuples(st.just("not"), inner),
        st.tuples(st.just("call"), st.just("has"), inner),
    ).map(list),
    max_leaves=6,
)


@given(AWKWARD, AWKWARD, st.sampled_from(["", "-> ", "=> "]), st.booleans(), st.none() | EXPRESSIONS)
def test_whatever_is_typed_in_a_form_is_said_as_it_was_typed(name, words, arrow, once, condition):
    old = Speech.of(f"  {arrow}Old: words #sad #line:1 // a note")
    line = str(old.saying([Piece(words)], name).gated(once, condition))
    [node] = Layout(["title: A", "---", line, "==="]).nodes
    [statement] = node.statements
    blanks = [""] * len(statement.values)
    heard, again = said(statement.text, blanks, lambda kind, count: "other"), Speech.of(line)
    assert (node.faults, heard.speaker, heard.text[heard.start :]) == ([], name.strip(), words.strip())
    assert (statement.once, statement.condition, statement.tags) == (once, condition, ["sad", "line:1"])
    assert (again.name, plain(again.words), str(again)) == (name.strip(), words.strip(), line)
    assert line.startswith(f"  {arrow}")
    assert line.endswith(" #sad #line:1 // a note")


@given(EXPRESSIONS)
def test_an_expression_is_written_as_it_is_read_and_a_builder_keeps_its_rows(expression):
    assert read_expression(written(expression)) == expression
    joint, clauses = clauses_of(joined("and", [*clauses_of(expression)[1]] * 2))
    assert clauses_of(read_expression(written(joined(joint, clauses)))) == (joint, clauses)


def test_every_effect_goes_to_a_command_and_back_with_values_worked_out():
    for effect in new_effects():
        assert effect_in(read_line(f"<<{command_for(effect)}>>")) == effect
        assert effect_in_words(effect)
    for command in ("give key {$gold + 1}", "wait {$gold}", "wait {$gold / 1000}", "wait 0.5"):
        assert command_for(effect_in(read_line(f"<<{command}>>"))) == command


NEW = {
    "line": lambda n: [f"L{n}"],
    "options": lambda n: [f"-> A{n}", f"-> B{n}"],
    "option": lambda n: [f"-> C{n}"],
    "if": lambda n: [f"<<if $v{n}>>", "<<else>>", "<<endif>>"],
    "once": lambda n: ["<<once>>", f"    O{n}", "<<endonce>>"],
    "jump": lambda n: [f"<<jump N{n}>>"],
}


def dealt(lines):
    layout = Layout(lines)
    assert layout.nodes[0].faults == []
    return cards.cards_of(lines, layout.placed[0], layout.end(0))


def outline(lines, found, shift=0):
    return [
        (e.depth + shift, e.kind, "" if e.kind in (*cards.SLOTS, "options") else lines[e.row].strip())
        for e in found
    ]


@given(
    st.lists(
        st.tuples(st.sampled_from([*NEW, "move", "move", "delete"]), st.integers(0, 99), st.integers(0, 99)),
        min_size=6,
        max_size=25,
    )
)
def test_adding_moving_and_deleting_cards_gives_the_cards_that_were_meant(steps):
    frame = (
        ["// the file", "title: A", "tags:  x // kept", "---"],
        ["===", "", "title: B", "---", " odd", "==="],
    )
    lines = [*frame[0], *frame[1]]
    for number, (step, pick, place) in enumerate(steps):
        found = dealt(lines)
        before, real = (
            outline(lines, found),
            [e for e in found if e.kind not in (*cards.SLOTS, *cards.BRANCHES)],
        )
        if step in NEW:
            if not (places := [each for each in found if cards.accepts(each, step)]):
                continue
            at = found.index(target := places[place % len(places)])
            alone = ["title: A", "---", *NEW[step](number), "==="]
            own = dealt(alone)[1:-2] if step == "option" else dealt(alone)[:-1]
            meant = before[:at] + outline(alone, own, target.depth - own[0].depth) + before[at:]
            lines, _ = cards.added(lines, target, NEW[step](number))
        elif real:
            start = found.index(card := real[pick % len(real)])
            end = found.index(cards.after(found, card))
            if found[start - 1].kind == "options" and found[end].kind == "more options":
                continue  # its set would go with it
            places = [each for each in found if cards.can_move(card, each)]
            if step == "delete" or not places:
                meant, lines = before[:start] + before[end:], cards.removed(lines, card)
            else:
                at = found.index(target := places[place % len(places)])
                own = outline(lines, found[start:end], target.depth - card.depth)
                rest, at = before[:start] + before[end:], at - (end - start) * (at > start)
                meant, (lines, row) = rest[:at] + own + rest[at:], cards.moved(lines, card, target)
                assert dealt(lines)[at].row == row
        else:
            continue
        assert outline(lines, dealt(lines)) == meant
        assert (lines[:4], lines[-6:]) == frame


@given(
    st.lists(
        st.sampled_from(
            [
                "<<if $a>>",
                "<<if>>",
                "<<else>>",
                "<<endif>>",
                "-> a",
                "  b",
                "",
                "// c",
                "{",
                "=> d",
                "<<enum E>>",
                "<<once>>",
                "  <<endonce>>",
            ]
        ),
        max_size=12,
    )
)
def test_every_line_of_a_faulty_node_is_on_some_card(body):
    layout = Layout(lines := ["title: A", "---", *body, "==="])
    found = cards.cards_of(lines, layout.placed[0], layout.end(0))
    rows = {each.row for each in found if each.kind not in cards.SLOTS}
    assert rows >= {row for row, line in enumerate(body, 2) if line and "<<end" not in line}
