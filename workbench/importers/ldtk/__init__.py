"""LDtk projects: a map for each level, and a world for levels that lie side by side."""

from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.importers.ldtk.project import ProjectReader
from workbench.importers.levels import checked, well_formed


def claims(file: Outside) -> bool:
    return file.suffix != ".json" or (isinstance(file.json, dict) and "jsonVersion" in file.json)


def read(file: Outside) -> list[Draft]:
    with well_formed():
        return checked(ProjectReader(file).drafts())
