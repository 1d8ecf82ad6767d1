"""Translations and tables go out, are edited elsewhere, and come back."""

import csv
import io

import pytest
from babel.messages.pofile import read_po, write_po
from hypothesis import given
from hypothesis import strategies as st

from engine.content.line_checks import is_stale, sources_of
from engine.text.messages import message
from tests.disks import contents
from tests.workbench.importers.commands import brought, refused, run
from workbench.importers.exchange.spreadsheets import Sheet
from workbench.model.project import Project

YARN = "title: Start\n---\nAnn: Zebra first. #line:z\n-> Then =apples. #line:a\nBob: No id yet.\n===\n"
ENGLISH = """format: 1
messages: {coins: "{coins} coins", hello: "=Say \\"hi\\"\\nnow"}
plurals: {coins: {one: "A coin"}}
"""


@pytest.fixture
def told(new_folder):
    folder = new_folder("arcade")
    files = {"dialogues/talk.yarn": YARN, "locales/en.yaml": ENGLISH, "locales/ru.yaml": "format: 1\n"}
    for path, text in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text)
    return folder


def rows_in(file):
    return list(csv.reader(io.StringIO(file.read_text("utf-8-sig"))))


def saved(rows, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def coins(folder):
    pack = Project(folder).pack()
    return [message(pack, "ru", "coins", {"coins": count}, "") for count in (21, 3, 5)]


def test_a_po_file_has_story_order_speakers_and_plurals_and_comes_back_from_another_tool(told, tmp_path):
    run("extract", told, "locales/ru.yaml", "--out", file := tmp_path / "out.po")
    catalog = read_po(io.BytesIO(file.read_bytes()), abort_invalid=True)
    first, option, last, counted, hello = list(catalog)[1:]
    assert (first.id, first.auto_comments) == ("Zebra first.", ["Speaker: Ann", "talk › Start"])
    assert (option.context, last.id, hello.id) == ("line:a", "No id yet.", '=Say "hi"\nnow')
    assert counted.id == ("A coin", "{coins} coins")
    first.string, last.string = "Зебра.", "Нет."
    counted.string = "{coins} монета", "{coins} монеты", "{coins} монет", "{coins} монеты"
    write_po(translated := io.BytesIO(), catalog)
    (told / "dialogues/talk.yarn").write_text(
        (told / "dialogues/talk.yarn").read_text().replace("No id", "An id")
    )
    assert "marked stale" in brought(told, file, translated.getvalue())[1][0]
    assert run("dialogue", told, "dialogues/talk.yarn", "--language", "ru")["events"][0] == {
        "line": "Ann: Зебра."
    }
    assert coins(told) == ["{coins} монета", "{coins} монеты", "{coins} монет"]
    project = Project(told)
    lines = sources_of(project.builder.dialogue().files)
    assert [is_stale(project.data("locale", "ru"), each) for each in lines] == [False, False, True]
    for name in ("again.po", "again.csv"):
        before = contents(told)
        run("extract", told, "locales/ru.yaml", "--out", tmp_path / name)
        run("import", told, tmp_path / name)
        assert contents(told) == before


def test_translations_come_back_from_a_spreadsheet_and_no_cell_is_a_formula(told, tmp_path):
    run("extract", told, "locales/ru.yaml", "--out", file := tmp_path / "out.csv")
    rows = rows_in(file)
    assert rows[1][:2] == ["line:z", "Ann"] and rows[-1][5].startswith("'=Say")
    for row in rows[1:]:
        row[6] = f"{{coins}} {row[3]}" if row[3] else "'=да; нет"
    brought(told, file, saved(rows, "\t", "utf-16"))
    assert coins(told) == ["{coins} one", "{coins} few", "{coins} many"]
    assert Project(told).data("locale", "ru")["messages"]["hello"] == "=да; нет"


def test_a_first_translation_does_not_become_the_default_language(new_folder, tmp_path):
    brought(folder := new_folder(), tmp_path / "talk.yarn", YARN)
    brought(folder, tmp_path / "ca.csv", "Key,ca\nline:z,Zebra primer.\n")
    said = [
        run("dialogue", folder, "dialogues/talk.yarn", *more)["events"][0]
        for more in ([], ["--language", "ca"])
    ]
    assert said == [{"line": "Ann: Zebra first."}, {"line": "Ann: Zebra primer."}]


@pytest.mark.parametrize(
    "path", ["towers/towers.yaml", "armies/goblins.yaml", "battles/meadow.yaml", "battles/crossing.yaml"]
)
def test_a_table_that_comes_back_unchanged_changes_nothing(path, new_folder, tmp_path):
    before = contents(folder := new_folder("defense"))
    run("extract", folder, path, "--out", file := tmp_path / "t.csv")
    assert brought(folder, file, saved(rows_in(file), ";"))[1] == [] and contents(folder) == before


@pytest.mark.parametrize(("name", "encoding"), [("Kobold ä", "cp1252"), ("Гоблин", "cp1251")])
def test_a_spreadsheet_in_an_old_code_page_is_refused_and_not_guessed_at(
    name, encoding, new_folder, tmp_path
):
    before = contents(folder := new_folder("defense"))
    line, message = refused(folder, tmp_path / "t.csv", f"Enemy;Health\nwolf;3\n{name};7\n".encode(encoding))
    assert line == 3 and "Save the file as UTF-8" in message and contents(folder) == before


def test_enemies_and_waves_come_back_from_a_german_spreadsheet(new_folder, tmp_path):
    folder, file = new_folder("defense"), tmp_path / "t.csv"
    text = "sep=;\r\nEnemy;Health;Flies;Mood\r\ngoblin;1.200;WAHR;x\r\nKobold ä;7,0;FALSCH;\r\n;;;\r\n"
    notes = " ".join(brought(folder, file, text.encode("utf-8-sig"))[1])
    assert "“Mood” is left out" in notes and "wolf" in notes
    enemies = {each["name"]: each for each in Project(folder).data("army", "goblins")["enemies"]}
    assert (enemies["goblin"]["health"], enemies["goblin"]["flies"], enemies["Kobold ä"]["health"]) == (
        1200,
        True,
        7,
    )
    waves = "Army;Wave;Enemy;Count;Starts at\ngoblins;2;wolf;3;1 500\ngoblins;1;bat;4;0\ngoblins;2;ogre;1;0\n"
    brought(folder, tmp_path / "meadow.csv", waves)
    found = Project(folder).data("battle", "meadow")["attacks"][0]["waves"]
    groups = [[(each["enemy"], each["count"], each["at"]) for each in wave["groups"]] for wave in found]
    assert groups == [[("bat", 4, 0)], [("wolf", 3, 1500), ("ogre", 1, 0)]]
    before = contents(folder)
    line, cause = refused(folder, file, "Enemy,Health\nwolf,5\n\ngoblin,lots\n")
    assert line == 4 and "Health: “lots”" in cause and contents(folder) == before


def test_an_item_table_keeps_its_decimals(new_folder, tmp_path):
    (folder := new_folder()).joinpath("tables").mkdir()
    table = "format: 1\nfields: [{name: weight, holds: number}]\nitems: [{name: rope, values: {weight: -1.125}}]\n"
    (folder / "tables/gear.yaml").write_text(table)
    run("extract", folder, "tables/gear.yaml", "--out", file := tmp_path / "t.csv")
    titles, rope = rows_in(file)
    assert rope[:2] == ["rope", "-1.125"]
    brought(folder, file, saved([titles, ["rope", "2,125", *rope[2:]], ["axe", "1.000,5"]], ";"))
    assert [each["values"]["weight"] for each in Project(folder).data("table", "gear")["items"]] == [
        2.125,
        1000.5,
    ]


@given(
    st.integers(-(10**9), 10**9),
    st.sampled_from([",.", ".,", "\u202f,", "’."]),
    st.sampled_from([0, 1, 2, 3]),
)
def test_a_number_reads_the_same_in_any_locale(value, marks, digits):
    written = f"{value / 10**digits:,.{digits}f}".translate(str.maketrans(",.", marks))
    assert float(Sheet([], [], marks[1]).number(written, not digits)) == value / 10**digits


def test_towers_gain_levels_from_a_sheet_whose_columns_were_moved(new_folder, tmp_path):
    folder, file = new_folder("defense"), tmp_path / "t.csv"
    old = Project(folder).data("towers", "towers")["towers"][0]
    brought(folder, file, 'Title, Cost, Tower\n"Long, long bows", 333, archers:2:1\nBows, 222, archers:2\n')
    first, second = Project(folder).data("towers", "towers")["towers"][0]["upgrades"]
    [third] = second["upgrades"]
    assert first == old["upgrades"][0] and (second["cost"], second["range"]) == (222, old["range"])
    assert (third["title"], third["cost"]) == ("Long, long bows", 333)
    before = contents(folder)
    line, cause = refused(folder, file, "Tower,Cost\narchers:3,5\narchers:5,5\n")
    assert line == 3 and "no level “archers:5”" in cause and contents(folder) == before


@pytest.mark.parametrize(
    "above",
    ["Balance, second pass;;\n;;\n", "# Exported: 2027-01-03\n# By: Ann\n", "Enemy;;\nWho;Numbers;\n"],
)
def test_a_heading_above_the_titles_is_left_out_and_lines_keep_their_numbers(above, new_folder, tmp_path):
    folder, file = new_folder("defense"), tmp_path / "t.csv"
    notes = brought(folder, file, f"{above}Enemy;Health;Speed\ngoblin;77;30\n")[1]
    assert Project(folder).data("army", "goblins")["enemies"][0]["health"] == 77
    assert "above its titles, which are on line 3" in notes[0]
    assert refused(folder, file, f"{above}Enemy;Health;Speed\ngoblin;lots;30\n")[0] == 4


def test_a_row_named_key_is_not_taken_for_the_titles_of_translations(new_folder, tmp_path):
    text = "Name,price,rare\nsword,5,yes\nkey,1,no\n"
    assert "needs a row of titles" in refused(new_folder("dungeon"), tmp_path / "t.csv", text)[1]


def test_the_keys_of_translations_may_be_in_any_column(told, tmp_path):
    brought(told, tmp_path / "t.csv", "id,ru,Key\nHalo,Привет,text:hello\n")
    found = [Project(told).data("locale", code)["messages"]["hello"] for code in ("id", "ru")]
    assert found == ["Halo", "Привет"]


def test_a_capital_on_a_name_and_a_row_of_totals_make_no_new_rows(new_folder, tmp_path):
    folder = new_folder("dungeon")
    names = [each["name"] for each in Project(folder).data("table", "items")["items"]]
    notes = brought(folder, tmp_path / "t.csv", "Item,price\nPotion,7\nring,9\nTotal,16\n")[1]
    prices = {
        each["name"]: each["values"].get("price") for each in Project(folder).data("table", "items")["items"]
    }
    assert list(prices) == names and prices["potion"] == 7
    assert "“Total” on line 4 is taken for a sum" in notes[0]
    assert brought(folder, tmp_path / "t.csv", "Item,price\npotoin,8\n")[1][0].endswith("items.yaml: potoin")


def test_waves_need_an_army_that_there_is_and_a_whole_number_however_written(new_folder, tmp_path):
    folder, file, titles = new_folder("defense"), tmp_path / "meadow.csv", "Army,Wave,Enemy,Count\n"
    brought(folder, file, f"{titles}Goblins,1.0,bat,4\ngoblins,2.00E+00,wolf,3\nTotal,3,,7\n")
    [attack] = Project(folder).data("battle", "meadow")["attacks"]
    assert [wave["groups"][0]["enemy"] for wave in attack["waves"]] == ["bat", "wolf"]
    assert (
        "no army “goblin”. Did you mean “goblins”?" in refused(folder, file, f"{titles}goblin,1,bat,4\n")[1]
    )
    assert "“1.5” is not a whole number" in refused(folder, file, f"{titles}goblins,1.5,bat,4\n")[1]
