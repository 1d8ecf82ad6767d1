"""`playbench dialogue`."""

import json
import shutil

import pytest

from tests.engine.dialogue.test_yarn import CORPUS
from tests.engine.dialogue.yarn import node
from workbench.cli import main
from workbench.model.templates import create_project, templates

SHOP = node(
    "<<declare $gold = 0>>\nAnn: You have {$gold} [plural value={$gold} one=coin other=coins/].\n"
    "-> Buy <<if $gold > 0>>\n    <<subtract gold 1>>\n    <<jump Start>>\n-> Leave"
)


@pytest.fixture
def dialogue(tmp_path, capsys):
    create_project(root := tmp_path / "game", templates()["blank"])
    (root / "dialogues").mkdir()
    (root / "dialogues/shop.yarn").write_text(SHOP)

    def run(*arguments):
        code = main(["dialogue", str(root), *arguments, "--json"])
        return code, json.loads(capsys.readouterr().out)

    run.folder = root / "dialogues"
    return run


def options(can_buy):
    return {"options": [{"text": "Buy", "enabled": can_buy}, {"text": "Leave", "enabled": True}]}


def test_choices_are_followed_and_commands_take_effect(dialogue):
    events = [{"line": "Ann: You have 1 coin."}, options(True), {"command": "subtract gold 1"}]
    events += [{"line": "Ann: You have 0 coins."}, options(False)]
    assert dialogue("dialogues/shop.yarn", "--set", "gold=1", "--choose", "1") == (0, {"events": events})


@pytest.mark.parametrize(
    "arguments", [("--choose", "1"), ("--choose", "3"), ("--choose", "x"), ("--node", "End")]
)
def test_what_cannot_be_chosen_is_wrong_usage(dialogue, arguments):
    assert dialogue("dialogues/shop.yarn", *arguments)[0] == 2


def test_only_errors_that_a_conversation_can_come_to_stop_it(dialogue):
    (dialogue.folder / "draft.yarn").write_text(node("<<if>>"))
    assert dialogue("dialogues/shop.yarn")[0] == 0
    code, result = dialogue("dialogues/draft.yarn")
    assert (code, result["problems"][0]["line"]) == (1, 3)


@pytest.mark.skipif(not CORPUS.exists(), reason="The public sample files are not beside the checkout.")
def test_commands_for_another_engine_are_passed_on(dialogue):
    shutil.copy(CORPUS / "Commands.yarn", dialogue.folder)
    expected = [
        line[10:-1]
        for line in (CORPUS / "Commands.testplan").read_text().splitlines()
        if line.startswith("command")
    ]
    assert dialogue("dialogues/Commands.yarn") == (0, {"events": [{"command": each} for each in expected]})
