"""What goes out to translators and spreadsheets, and comes back in: PO and CSV."""

from engine.content.document import Document
from engine.content.names import fold
from workbench.importers.exchange import po, spreadsheets, tables, translation_csv
from workbench.importers.exchange.translations import entries_of
from workbench.importers.files import Outside
from workbench.importers.importer import Amendment
from workbench.model.project import Project

FORMATS = {"locale": (".po", ".csv")} | dict.fromkeys(tables.KINDS, (".csv",))
"""What each kind of document can be written as."""


def written(project: Project, document: Document, suffix: str) -> bytes:
    if document.kind.name != "locale":
        return spreadsheets.written(tables.rows_of(document))
    entries = entries_of(project, document)
    if suffix == ".po":
        return po.written(project.name, document.name, entries)
    return spreadsheets.written(translation_csv.rows_of(document.name, entries))


def read_csv(file: Outside) -> list[Amendment]:
    sheet = spreadsheets.read(file, (*tables.MARKS, *translation_csv.MARKS))
    titles = list(map(fold, sheet.titles))
    has_key = titles[0] in translation_csv.MARKS or ("key" in titles and tables.MARKS.isdisjoint(titles))
    return (translation_csv.read if has_key else tables.read)(file, sheet)
