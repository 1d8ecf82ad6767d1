"""Aseprite's own files, and the sheets that it exports with JSON."""

from workbench.importers.aseprite import sheet, sprite
from workbench.importers.importer import Importer

IMPORTER = Importer("Aseprite sprites", (".aseprite", ".ase"), sprite.read)
SHEETS = Importer("Sprite sheets with JSON", (".json",), sheet.read, sheet.claims)
