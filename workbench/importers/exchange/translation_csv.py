"""Translations as CSV: a row for each line, message and plural form, and a column for each language."""

from functools import partial

from engine.content.kinds.locale import FORMS
from engine.content.names import fold
from engine.content.problems import ReadError
from engine.dialogue.translations import ID
from engine.text.messages import KEY_PREFIX
from workbench.importers.exchange.spreadsheets import Sheet
from workbench.importers.exchange.translations import OTHER, Entry, amend, code_of, foreign_key
from workbench.importers.files import Outside
from workbench.importers.importer import Amendment

MARKS = ("key", "keys", "id")
"""The titles that the column of keys may have. The last is also the code of Indonesian."""
_OWN = ("Key", "Speaker", "Context", "Plural", "Status", "Source")
_STALE = "stale"


def rows_of(code: str, entries: list[Entry]) -> list[list[str]]:
    rows = [[*_OWN, code]]
    for each in entries:
        for form, text in each.wordings.items():
            source = each.source_one if form == "one" else each.source
            plural = form * bool(each.source_one)
            rows.append([each.key, each.speaker, each.context, plural, _STALE * each.stale, source, text])
    return rows


def _entries(sheet: Sheet, column: int) -> list[Entry]:
    entries: dict[str, Entry] = {}
    titles = [each.capitalize() for each in sheet.titles]
    for line, cells in sheet.rows:
        named, key = dict(zip(titles, cells, strict=True)), cells[0].strip()
        if not key or (form := named.get("Plural", "").strip().lower() or OTHER) not in (*FORMS, OTHER):
            raise ReadError(f"A row needs a key, and its plural can be {', '.join(FORMS)} or {OTHER}.", line)
        is_foreign = not key.startswith((ID, KEY_PREFIX))
        key = foreign_key(key) if is_foreign else key
        is_stale = named.get("Status", "").strip().lower() == _STALE
        entry = entries.setdefault(
            key, Entry(key, named.get("Source", ""), stale=is_stale, foreign=is_foreign)
        )
        if entry.wordings.setdefault(form, cells[column]) != cells[column]:
            raise ReadError(f"“{cells[0]}” has another translation on an earlier line.", line)
    return list(entries.values())


def read(file: Outside, sheet: Sheet) -> list[Amendment]:
    titles = list(map(fold, sheet.titles))
    sheet = sheet.led_by([next(titles.index(each) for each in MARKS if each in titles)])
    codes = {at: code for at, title in enumerate(sheet.titles) if at and (code := code_of(title))}
    if not codes:
        raise ReadError("No column has a language's code, such as ca or pt-BR, for its title.")
    for at, title in enumerate(sheet.titles):
        if at and title and at not in codes and title.capitalize() not in _OWN:
            file.note(f"The column “{title}” is left out, since its title is no language's code.")
    return [Amendment(partial(amend, file, code, _entries(sheet, at))) for at, code in codes.items()]
