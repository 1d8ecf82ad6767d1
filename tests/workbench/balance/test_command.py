import csv
import json

import pytest

from workbench.balance.figures import Forecast
from workbench.balance.report import as_csv
from workbench.balance.runs import Question, Run
from workbench.cli import main


def test_the_good_bot_wins_the_template_and_building_nothing_loses(new_folder, tmp_path, capsys):
    arguments = [
        "--skill",
        "good",
        "--skill",
        "none",
        "--seeds",
        "2",
        "--json",
        "--csv",
        str(tmp_path / "a.csv"),
    ]
    assert main(["balance", str(new_folder("defense")), *arguments]) == 0
    battles = json.loads(capsys.readouterr().out)["battles"]
    assert {(each["skill"], each["seed"], each["won"]) for each in battles} == {
        (skill, seed, skill == "good") for skill in ("good", "none") for seed in (0, 1)
    }
    rows = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert [int(row["ticks"]) for row in rows] == [each["ticks"] for each in battles]


def test_an_unknown_map_is_wrong_usage_with_a_suggestion(new_folder, capsys):
    folder = new_folder("defense")
    name = next((folder / "battles").iterdir()).stem
    assert main(["balance", str(folder), "--map", f"{name}x"]) == 2
    assert f"Did you mean “{name}”?" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["=1+1", "+a", "-a", "@a", "\ta", "\ra", " =a", "＝a"])
def test_a_spreadsheet_gets_no_formula(name):
    content = as_csv([Forecast(Question(name, 'Zoë, "北"'), 1, (Run(0, True, 7),))]).decode()
    assert content.startswith("\ufeff")
    [_, row] = csv.reader(content[1:].splitlines(keepends=True), quoting=csv.QUOTE_NONNUMERIC)
    assert row[:5] == [f"'{name}", 'Zoë, "北"', 0, 1, 7]
