import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.yarn.link import Linker
from engine.content.yarn.nodes import read_nodes
from engine.dialogue.machine import DialogueError
from engine.dialogue.markup import Span, filled, said
from tests.engine.dialogue.yarn import Host, forms, linked, node

CORPUS = Path(__file__).parents[4] / "shared/corpus/yarn"


def follow(host, plan):
    """One run of a Yarn Spinner test plan."""
    turn, title, shown = None, "Start", 0
    for kind, given_ in re.findall(r"(?m)^[ \t]*(\w+):? ?(.*)", plan):
        if kind == "set":
            name, value = given_.split(" = ")
            host.write(name[1:], json.loads(value))
        elif kind == "node":
            title = given_.strip()
        elif kind != "saliency":
            turn, expected = (
                turn or host.machine.start("main", title),
                given_.partition("`")[2].rpartition("`")[0],
            )
            if kind == "option":
                option, shown = turn.options[shown], shown + 1
                assert (host.words(option), option.enabled) == (expected, "[disabled]" not in given_)
            elif kind == "select":
                assert shown == len(turn.options)
                turn, shown = host.machine.resume(turn.cursor, int(given_) - 1 if int(given_) else None), 0
            elif kind != "stop":
                assert (filled(*turn.command[:2]) if kind == "command" else host.words(turn.line)) == expected
                turn = host.machine.resume(turn.cursor)
    assert turn.cursor == ()


@pytest.mark.parametrize("plan", sorted(CORPUS.glob("*.testplan")), ids=lambda path: path.stem)
def test_yarn_spinners_cases_play_as_their_plans_say(plan):
    runs = plan.read_text(encoding="utf-8-sig")
    host = Host(
        plan.with_suffix(".yarn").read_text(encoding="utf-8-sig"),
        "first" if "saliency: first" in runs else "best",
    )
    for run in re.split(r"(?m)^---", runs):
        follow(host, run)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("2 + 3 * 4 - -1", "15"),
        ("true or true and false", "False"),
        ("not true xor true", "True"),
        ("-7 % 3", "-1"),
        ("1 / 0", "0"),
        ("round(2.5) + inc(2) + dec(2.5) + int(-1.5)", "6"),
        ("round_places(2 / 3, 2)", "0.67"),
        ('"a\\"" + string(1 lt 2)', 'a"True'),
        ("dice(6) + random_range(10, 12)", "18"),
    ],
)
def test_expressions_mean_what_they_do_in_yarn(expression, value):
    assert Host(node(f"{{{expression}}}")).lines() == [value]


@pytest.mark.parametrize(
    ("body", "line", "message"),
    [
        ("Hi\n<<if $a>>\nHo", 4, "has no <<endif>>"),
        ("<<endif>>", 3, "is not inside"),
        ("<<if $a = 1>>\n<<endif>>", 3, "To compare, write “==”"),
        ("Hi {1 + }", 3, "A value is missing"),
        ("Hi {1", 3, "never closed"),
        ("<<jump Strat>>", 3, "There is no node “Strat”. Did you mean “Start”?"),
        ('<<set $a to 1>>\n<<set $a to "x">>', 4, "A number is needed here"),
        ("{$who}", 3, "Nothing says what $who holds"),
        ("<<declare $a = $b + 1>>\n<<declare $b = $a + 1>>", 3, "worked out from itself"),
        ("<<declare $a = 1 + 1>>\n<<set $a to 3>>", 4, "cannot be set"),
        ("A #line:1\nB #line:1", 4, "is on line 3 of “main” too"),
        ("{luck()}", 3, "no function “luck”"),
        ("<<enum E>>\n<<case A>>\n<<endenum>>\n{E.B}", 6, "E has no case B"),
        ("Hi\n-> Again\n    <<jump Start>>", 5, "can never end: Start → Start"),
        ("[b]Hi", 3, "never closed"),
        ("{" + "(" * 500 + "}", 3, "more than 100 operators"),
    ],
)
def test_a_fault_is_named_once_with_its_line(body, line, message):
    [remark] = linked(node(body)).remarks
    assert remark.line == line
    assert message in remark.message


def test_a_loop_with_a_way_out_is_no_fault():
    for way_out in ("<<stop>>", "<<finish won>>", "<<if $done>>\n<<return>>\n<<endif>>"):
        assert linked(node(f"Hi\n{way_out}\n<<jump Start>>")).remarks == []


def test_a_loop_that_only_play_can_find_is_an_error_and_not_a_hang():
    with pytest.raises(DialogueError, match="goes round without end"):
        Host(node("<<if not $done>>\n<<jump Start>>\n<<endif>>")).lines()


def test_files_share_variables_and_nodes_but_keep_their_own_start():
    other = node("Wrong") + node("<<set $n to 2>>", "Count")
    assert Host(node("<<detour Count>>\n{$n}"), other=other).lines() == ["2"]


def test_the_games_variables_are_yarns_too():
    result = linked(node("<<set $boss_health -= 1>>"), {"boss health": "number"})
    assert (result.remarks, result.shared["starts"]) == ([], {})
    assert result.files["main"]["nodes"][0]["steps"][0] == [
        "set",
        "boss health",
        ["-", ["$", "boss health"], 1],
    ]


def test_an_edit_compiles_only_its_own_node():
    linker, rest = Linker(), node("{$n + 1}", "Other")
    before, after = (
        linker.link({"main": read_nodes(node(text) + rest)}, {}).files["main"] for text in ("A", "B\nC")
    )
    assert before["nodes"][1] is after["nodes"][1]
    assert (before["lines"], after["lines"]) == ([1, 5], [1, 6])


def test_markup_and_the_speaker_are_taken_apart():
    line = said("Ann: [wave size=2]Hi[/wave] [pause=300/] there", [], forms)
    assert (line.speaker, line.text[line.start :]) == ("Ann", "Hi there")
    assert line.spans == (Span("wave", 5, 7, {"size": "2"}), Span("pause", 8, 8, {"pause": "300"}))


@given(st.text())
def test_what_a_player_typed_stays_text(name):
    assert said("Hello {0}", [name], forms) == (f"Hello {name}", "", 0, ())


WORDS = (
    "\n|\n|\n    |<<|>>|{|}|[|]|/|\\|#|//|->|=>|if |once|else|endif|endonce|set |declare |jump |detour |enum E"
    '|case A|endenum|$a|$b| to |=|1|"|true|(|)|.A|+|Start|Hi|:|\n===\n|\n---\n|title: |when: '
)
PIECES = st.sampled_from(WORDS.split("|"))


@given(st.lists(PIECES, max_size=30).map("".join))
def test_any_text_gives_located_faults_or_plays(body):
    text = node(body)
    remarks = linked(text).remarks
    assert all(1 <= each.line <= text.count("\n") for each in remarks)
    if not remarks:
        with suppress(DialogueError):
            Host(text).machine.start("main", "Start")
