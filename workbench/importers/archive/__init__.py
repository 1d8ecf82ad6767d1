"""Story archives: an authored story as one JSON file. docs/archive.md describes it."""

import base64
import hashlib

from engine.content.problems import ReadError
from engine.content.schema import filled
from engine.content.validate import validate
from engine.core.data import Record
from workbench.importers import png
from workbench.importers.archive.checks import faults, values
from workbench.importers.archive.documents import Story
from workbench.importers.archive.schema import SCHEMA
from workbench.importers.files import Outside, Watcher
from workbench.importers.importer import Amendment
from workbench.importers.json_text import JsonText
from workbench.importers.names import Names
from workbench.model.edits import Edit, Replace
from workbench.model.project import Project

MAX_BYTES = 16 << 20
_MOST_PIXELS = 4096 * 4096  # in all of its pictures


def read(content: bytes, source: str, watcher: Watcher) -> list[Amendment]:
    """`source` is kept with the notes. Raises ReadError."""
    if len(content) > MAX_BYTES:
        raise ReadError(f"It is larger than the limit of {MAX_BYTES >> 20} MB.")
    text = JsonText(content)
    if not isinstance(text.data, dict) or text.data.get("format") != "playbench-archive":
        raise ReadError('It is not a story archive, which has "format": "playbench-archive".')
    if isinstance(version := text.data.get("version"), int) and version != 1:
        raise text.fault(("version",), "This Playbench reads version 1 of the format.")
    for finding in validate(SCHEMA, text.data):
        raise text.fault(finding.field, finding.message)
    archive = filled(SCHEMA, text.data)
    for finding in faults(archive):
        raise text.fault(finding.field, finding.message)
    provenance = {"source": source, "sha256": hashlib.sha256(content).hexdigest(), "notes": _notes(archive)}
    sprites = _sprites(archive, text, watcher)

    def story(project: Project) -> tuple[list[str], list[Edit]]:
        edits = Story.edits_for(archive, sprites, provenance, project, Names(project))
        return [each.document for each in reversed(edits) if isinstance(each, Replace)], edits

    return [Amendment(story)]


def _sprites(archive: Record, text: JsonText, watcher: Watcher) -> dict[str, Record]:
    found, room = {}, _MOST_PIXELS
    for number, each in enumerate(archive["pictures"]):
        watcher(number / len(archive["pictures"]))
        try:
            content = base64.b64decode("".join(each["png"].split()), validate=True)
            found[each["id"]] = sprite = png.sprite_of(content, lambda fraction: None, room)
        except ReadError as error:
            raise text.fault(("pictures", number, "png"), str(error)) from None
        except ValueError:
            raise text.fault(("pictures", number, "png"), "This is not Base64.") from None
        room -= sprite["width"] * sprite["height"] * len(sprite["frames"])
    return found


def _notes(archive: Record) -> list[Record]:
    """Each with what it is about, such as “dialogues › greeting › lines › 2”."""
    found = []
    for field, _, note in values(archive):
        if field[-1:] == ("notes",):
            part, steps = archive, []
            for key in field[:-1]:
                part = part[key]  # type: ignore[index]
                steps.append(key if isinstance(key, str) else part.get("id", str(key + 1)))
            found.append({"about": " › ".join(steps), "text": note})
    return sorted(found, key=lambda each: bool(each["about"]))


def read_file(file: Outside) -> list[Amendment]:
    return read(file.content, file.name, file.progress)


def claims(file: Outside) -> bool:
    return b"playbench-archive" in file.content.replace(b"\0", b"")  # in any of JSON's encodings
