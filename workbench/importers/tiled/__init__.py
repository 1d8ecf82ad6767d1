"""Tiled's maps and tile sets, as XML or JSON."""

from workbench.importers.files import Outside
from workbench.importers.importer import Draft
from workbench.importers.levels import checked, well_formed
from workbench.importers.tiled.maps import MapReader
from workbench.importers.tiled.records import record_of
from workbench.importers.tiled.sheets import Sheet
from workbench.importers.tiled.tilesets import TileSet


def claims(file: Outside) -> bool:
    if file.suffix == ".xml":
        return file.xml.tag in ("map", "tileset")
    return file.suffix != ".json" or (isinstance(file.json, dict) and "tilewidth" in file.json)


def read(file: Outside) -> list[Draft]:
    record = record_of(file)
    with well_formed(record):
        if "orientation" in record or record.get("type") == "map":
            return checked(MapReader(file, record).drafts())
        return checked([Sheet([TileSet(file, record, external=True)]).draft()])
