"""Towers, enemies, waves and item tables as rows, and the edits that changed rows ask for."""

import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.content.document import Document
from engine.content.kinds.battle import ATTACK, GROUP, WAVE
from engine.content.names import fold, natural
from engine.content.problems import ReadError, suggest
from engine.content.schema import default_of
from engine.core.data import Record
from workbench.importers.exchange.spreadsheets import Sheet, flag
from workbench.importers.files import Outside
from workbench.importers.importer import Amendment
from workbench.model import tables
from workbench.model.battle_sheets import ENEMIES, TOWERS
from workbench.model.edits import Edit, EditError, Insert, Put
from workbench.model.project import Project
from workbench.model.sheet_edits import Grid
from workbench.model.sheet_rows import LEVEL_MARK, Row, columns_of

KINDS = {"towers": "Tower", "army": "Enemy", "table": "Item", "battle": "Army"}
"""The title of the first column, which tells what a file holds."""
MARKS = frozenset(map(fold, KINDS.values()))
_TOTALS = {
    "total",
    "totals",
    "grand total",
    "sum",
    "summe",
    "gesamt",
    "totale",
    "totaal",
    "suma",
    "итого",
    "合計",
}
_LAYOUTS = {"towers": TOWERS, "army": ENEMIES}
_LEADING = ("army", "wave"), ("tower",), ("item",), ("enemy",)
_DOCUMENT = "Document"
_OF_WAVE = [replace(each, title=f"Wave {each.title.lower()}") for each in columns_of(WAVE)]
_OF_GROUP = list(columns_of(GROUP))
_NO_ROW = Row((), {}, {}, "")


def _columns(document: Document) -> list[Any]:
    """All of them, the name first. Those that hold rules stay out of files."""
    if layout := _LAYOUTS.get(document.kind.name):
        return layout.columns()
    return tables.columns_of(document.data) if document.kind.name == "table" else [*_OF_WAVE, *_OF_GROUP]


def _titles(columns: Sequence[Any]) -> dict[int, str]:
    """By the number of each column that files have. No two are the same."""
    titles: dict[int, str] = {}
    for at, column in enumerate(columns):
        if column.holds not in ("rules", "effects"):
            is_taken = fold(column.title) in map(fold, [_DOCUMENT, *titles.values()])
            titles[at] = f"{column.title} ({'.'.join(column.field)})" if is_taken else column.title
    return titles


def _cells(document: Document, columns: Sequence[Any]) -> list[list[str]]:
    layout = _LAYOUTS.get(document.kind.name)
    rows = layout.rows(document.data) if layout else document.data["items"]
    return [
        [each.text(row) if not layout or each.holds == "name" or each.has(row) else "" for each in columns]
        for row in rows
    ]


def _wave_rows(battle: Record) -> list[list[str]]:
    def texts(columns: Sequence[Any], record: Record | None) -> list[str]:
        return [each.text(Row((), record, {}, "")) if record else "" for each in columns]

    return [
        [attack["army"], str(number), *texts(_OF_WAVE, wave), *texts(_OF_GROUP, group)]
        for attack in battle["attacks"]
        for number, wave in enumerate(attack["waves"], 1)
        for group in wave["groups"] or [None]
    ]


def rows_of(document: Document) -> list[list[str]]:
    columns = _columns(document)
    titles = _titles(columns)
    if document.kind.name == "battle":
        heading, rows = ["Wave", *titles.values()], _wave_rows(document.data)
    else:
        heading, rows = list(titles.values())[1:], _cells(document, [columns[at] for at in titles])
    return [[KINDS[document.kind.name], *heading, _DOCUMENT], *([*row, document.path] for row in rows)]


def _plain(sheet: Sheet, column: Any, text: str) -> str:
    if column.holds == "number":
        is_whole = not isinstance(column, tables.Column) or column.number is None
        return sheet.number(text, is_whole)
    return flag(text) if column.holds == "flag" else text


def _places(file: Outside, sheet: Sheet, columns: Sequence[Any], first: int) -> dict[int, int]:
    """Which of our columns each of the sheet's is, from its `first` on."""
    ours = {fold(title): at for at, title in _titles(columns).items()}
    places = {}
    for number, title in list(enumerate(sheet.titles))[first:]:
        if fold(title) in ours:
            places[number] = ours[fold(title)]
        elif title and fold(title) != fold(_DOCUMENT):
            file.note(f"The column “{title}” is left out.{suggest(title, _titles(columns).values(), 0.8)}")
    return places


def _new_levels(file: Outside, sheet: Sheet, project: Project, document: Document) -> list[Edit]:
    """For the towers that there are. Each starts as the level that it upgrades, and is then written like any row."""
    rows, edits = {row.name: row for row in TOWERS.rows(document.data)}, list[Edit]()
    for name in sorted({cells[0].strip() for _, cells in sheet.rows} - rows.keys(), key=natural):
        stem, _, number = name.rpartition(LEVEL_MARK)
        taken = next(count for count in itertools.count() if f"{stem}{LEVEL_MARK}{count + 1}" not in rows)
        if (parent := rows.get(stem)) and number == str(taken + 1):
            schema = parent.schema["properties"][TOWERS.nested]["items"]
            record = {key: each for key, each in parent.record.items() if key in schema["properties"]}
            field = (*parent.field, TOWERS.nested, taken)
            rows[name] = Row(field, record | {TOWERS.nested: []}, schema, name, parent)
            edits.append(Insert(document.path, field, rows[name].record))
    return edits


def _named_rows(file: Outside, sheet: Sheet, project: Project, document: Document) -> list[Edit]:
    columns, layout = _columns(document), _LAYOUTS.get(document.kind.name)
    old, places = _cells(document, columns), {0: 0} | _places(file, sheet, columns, 1)
    numbers = {row[0]: number for number, row in enumerate(old)}
    lines: dict[int, int] = {}
    texts: dict[tables.Cell, str] = {}
    count = len(old)
    for line, cells in sheet.rows:
        if not (name := cells[0].strip()):
            raise ReadError("The row has no name.", line)
        if name not in numbers:
            if layout and LEVEL_MARK in name and numbers.get(name.rpartition(LEVEL_MARK)[0], 0) < len(old):
                raise ReadError(
                    f"There is no level “{name}”, and it is not the next of one that there is.", line
                )
            numbers[name], count = count, count + 1
        if lines.setdefault(number := numbers[name], line) != line:
            raise ReadError(f"“{name}” is on line {lines[number]} too.", line)
        for given, at in places.items():
            if number >= len(old) or cells[given] != old[number][at]:
                texts[number, at] = _plain(sheet, columns[at], cells[given])
    added = [name for name, number in numbers.items() if number >= len(old)]
    kept = [row[0] for number, row in enumerate(old) if number not in lines]
    for words, names in (("These rows are new in", added), ("The rows that it lacks stay in", kept)):
        if names:
            file.note(f"{words} {document.path}: {', '.join(names[:12])}{'…' * (len(names) > 12)}")
    try:
        if layout:
            return Grid(project, document.path, layout, layout.rows(document.data), columns).writing(texts)
        return tables.writing(project, document.path, texts)
    except EditError as error:
        if found := re.match(r"(?s)Row (\d+), (.*)", str(error)):
            raise ReadError(found[2], lines[int(found[1]) - 1]) from None
        raise


def _wave_number(text: str, most: int) -> int | None:
    try:
        return int(number) if (number := float(text)).is_integer() and 1 <= number <= most else None
    except ValueError:
        return None


def _waves(file: Outside, sheet: Sheet, project: Project, document: Document) -> list[Edit]:
    """The waves of each army in the sheet replace that army's. A wave's own cells are read from its first row."""
    columns, armies = _columns(document), dict[str, dict[int, Record]]()
    places = _places(file, sheet, columns, 2)
    if fold("".join(sheet.titles[1:2])) != "wave" or len(_OF_WAVE) not in places.values():
        raise ReadError("Waves need the columns “Army” and “Wave” first, and one named “Enemy”.")
    most, known = ATTACK["properties"]["waves"]["maxItems"], _names(project, document)
    for line, cells in sheet.rows:
        if (army := cells[0].strip()) not in known:
            cause = f"There is no army “{army}”.{suggest(army, known)}" if army else "The row has no army."
            raise ReadError(cause, line)
        if not (number := _wave_number(sheet.number(cells[1], True), most)):
            raise ReadError(f"Wave: “{cells[1].strip()}” is not a whole number from 1 to {most:,}.", line)
        wave, group = default_of(WAVE), default_of(GROUP)
        for given, at in places.items():
            try:
                value = columns[at].read(_plain(sheet, columns[at], cells[given]), _NO_ROW)
            except ValueError as error:
                raise ReadError(f"{columns[at].title}: {error}", line) from None
            (wave if at < len(_OF_WAVE) else group)[columns[at].field[0]] = value
        first = armies.setdefault(army, {}).setdefault(number, wave)
        if wave | {"groups": []} not in (first | {"groups": []}, default_of(WAVE)):
            file.note(f"The rows of wave {number} differ in its health or pause. The first row's are used.")
        first["groups"] += [group] * (group != default_of(GROUP))
    attacks, edits = [each["army"] for each in document.data["attacks"]], list[Edit]()
    for army, given_waves in armies.items():
        if army not in attacks:
            edits.append(Insert(document.path, ("attacks", len(attacks)), {"army": army}))
            attacks.append(army)
        waves = [given_waves.get(number + 1, {}) for number in range(max(given_waves))]
        edits.append(Put(document.path, ("attacks", attacks.index(army), "waves"), waves))
    return edits


def _names(project: Project, document: Document) -> list[str]:
    """What the first column may already name."""
    if document.kind.name == "battle":
        return [
            *project.builder.names("army"),
            *filter(None, (each["army"] for each in document.data["attacks"])),
        ]
    return [row[0] for row in _cells(document, _columns(document)[:1])]


def _tidied(file: Outside, sheet: Sheet, names: list[str]) -> Sheet:
    """Without a spreadsheet's own touches: a capital on a name that there is, and a last row of totals."""
    spelled = {fold(each): each for each in names} | {each: each for each in names}
    rows = [
        (line, [spelled.get(name.strip()) or spelled.get(fold(name.strip()), name), *cells])
        for line, (name, *cells) in sheet.rows
    ]
    line, (last, *_) = rows[-1]
    if rows[1:] and last not in names and fold(last).strip(" :") in _TOTALS:
        file.note(f"The row “{last.strip()}” on line {line} is taken for a sum, and left out.")
        del rows[-1]
    return replace(sheet, rows=rows)


def _amend(
    file: Outside, sheet: Sheet, kind: str, path: str, change: Callable[..., list[Edit]], project: Project
) -> tuple[list[str], list[Edit]]:
    """With no path, the document that is named like the file, or else the only one of its kind."""
    every = {each.path: each for each in project.documents.values() if each.kind.name == kind}
    alike = [each.path for each in every.values() if fold(each.name) == fold(file.stem)] or list(every)
    if not path and len(alike) != 1:
        raise ReadError(f"It needs a “{_DOCUMENT}” column that says which document its rows are for.")
    if not (document := every.get(path or alike[0])) or document.broken:
        cause = "has errors to mend first." if document else f"the project lacks.{suggest(path, every)}"
        raise ReadError(f"It is for {path or alike[0]}, which {cause}", sheet.rows[0][0])
    return [document.path], change(file, _tidied(file, sheet, _names(project, document)), project, document)


def _name_first(sheet: Sheet) -> Sheet:
    """With the columns that say what a row is at the front, wherever they were moved to."""
    titles = list(map(fold, sheet.titles))
    if titles[0] in ("tower", "item") or (titles[0] == "enemy" and "wave" not in titles):
        return sheet
    leading = next((each for each in _LEADING if set(each) <= set(titles)), ())
    return sheet.led_by([titles.index(each) for each in leading])


def read(file: Outside, sheet: Sheet) -> list[Amendment]:
    """A row with no document is for that of the row before it."""
    sheet = _name_first(sheet)
    kind = next((kind for kind, title in KINDS.items() if fold(title) == fold(sheet.titles[0])), None)
    if kind is None:
        known = ", ".join(f"“{each}”" for each in KINDS.values())
        raise ReadError(
            f"It needs a row of titles, with one of {known}, or for translations, “Key”. "
            "Export one to start from."
        )
    if not sheet.rows:
        raise ReadError("It has no rows under its titles.")
    at = next((at for at, title in enumerate(sheet.titles) if fold(title) == fold(_DOCUMENT)), None)
    paths = ["" if at is None else cells[at].strip() for _, cells in sheet.rows]
    parts, last = dict[str, list[tuple[int, list[str]]]](), next(filter(None, paths), "")
    for path, row in zip(paths, sheet.rows, strict=True):
        parts.setdefault(last := path or last, []).append(row)
    return [
        Amendment(partial(_amend, file, replace(sheet, rows=rows), kind, path, change))
        for path, rows in parts.items()
        for change in {"battle": [_waves], "towers": [_new_levels, _named_rows]}.get(kind, [_named_rows])
    ]
