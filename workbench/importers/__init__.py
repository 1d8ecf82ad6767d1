"""Bringing outside files into a project. A new format is one module, and a line in `IMPORTERS`."""

from collections.abc import Sequence
from pathlib import Path

from engine.content.kinds import KINDS
from engine.content.problems import ReadError
from workbench.importers.download import fetch, host_of
from workbench.importers.files import ImportFailure, Outside, Reading, failing
from workbench.importers.importer import Amendment, Draft, Importer
from workbench.importers.landing import Brought, Landing, Report
from workbench.model.project import Project

__all__ = ["IMPORTERS", "Draft", "ImportFailure", "Importer", "Reading", "bring", "fetched", "read"]

PALETTE = "palette"
"""The `how` that takes a picture's colours and not its pixels."""

ASEPRITE = Importer("Aseprite sprites", (".aseprite", ".ase"), "aseprite.sprite:read")
_PALETTES = Importer("palettes", (".gpl", ".pal", ".hex", ".act"), "palettes:read")
_TILED = ".tmx", ".tmj", ".tsx", ".tsj", ".json", ".xml"
IMPORTERS = (
    Importer("story archives", (".json",), "archive:read_file", "archive:claims"),
    Importer("PNG pictures", (".png",), "png:read"),
    Importer("GIF animations", (".gif",), "gif:read"),
    ASEPRITE,
    Importer("sprite sheets with JSON", (".json",), "aseprite.sheet:read", "aseprite.sheet:claims"),
    Importer("glTF models", (".gltf", ".glb"), "gltf:read"),
    Importer("Tiled maps and tile sets", _TILED, "tiled:read", "tiled:claims"),
    Importer("LDtk projects", (".ldtk", ".json"), "ldtk:read", "ldtk:claims"),
    Importer("TrueType fonts", KINDS["font"].suffixes, "truetype:read"),
    Importer("OGG, WAV or MP3 audio", KINDS["sound"].suffixes, "audio:read"),
    _PALETTES,
    Importer("BMFont fonts", (".fnt", ".xml", ".txt"), "bmfont:read", "bmfont:claims"),
    Importer("Yarn dialogue", (".yarn",), "yarn:read"),
    Importer("PO translations", (".po",), "exchange.po:read"),
    Importer("CSV tables and translations", (".csv", ".tsv"), "exchange:read_csv"),
)
_PICTURE_PALETTES = Importer("A picture's palette", (), "palettes:of_picture")


def name_of(source: Path | str) -> str:
    """Of an address only the host, since the rest may be a secret."""
    return source.name if isinstance(source, Path) else host_of(source) or "The address"


def title_of(sources: Sequence[Path | str]) -> str:
    return name_of(sources[0]) if len(sources) == 1 else f"{len(sources)} files"


def read(source: Path | str, reading: Reading | None = None, how: str = "") -> list[Draft | Amendment]:
    """What a file holds, or the story archive at an address. Raises ImportFailure, with its name and the cause."""
    reading = reading or Reading()
    with failing(name_of(source)):
        if isinstance(source, str):
            from workbench.importers import archive

            content = fetch(source, archive.MAX_BYTES, reading.watcher)
            return list(archive.read(content, name_of(source), reading.watcher))
        if how == PALETTE and source.suffix.lower() not in _PALETTES.suffixes:
            return _PICTURE_PALETTES.read(Outside(source, reading))
        suitable = [each for each in IMPORTERS if source.suffix.lower() in each.suffixes]
        if not suitable:
            known = sorted({suffix for each in IMPORTERS for suffix in each.suffixes})
            raise ReadError(f"Playbench imports files that end in {', '.join(known)}.")
        if not (file := Outside(source, reading)).content:
            raise ReadError("It is empty.")
        for importer in suitable:
            if importer.claims(file):
                return importer.read(file)
        raise ReadError(f"It is none of these: {', '.join(each.title for each in suitable)}.")


def fetched(source: Path | str, how: str = "", reading: Reading | None = None) -> Brought:
    """It does not look at any project, so it may run on any thread."""
    reading = reading or Reading()
    path = source.parent.resolve() / source.name if isinstance(source, Path) else Path(name_of(source))
    return Brought(path, read(path if isinstance(source, Path) else source, reading, how), reading, how)


def bring(project: Project, sources: Sequence[Path | str], how: str = "") -> Report:
    """All in one undo step, or none. A file that was imported before is merged. Raises ImportFailure."""
    landing = Landing(project)
    for source in sources:
        landing.add(fetched(source, how))
    return landing.finish(f"Import {title_of(sources)}")
