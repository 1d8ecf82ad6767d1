"""TrueType and OpenType fonts."""

from pathlib import Path

from engine.content.document import as_array
from engine.content.faces import own
from engine.content.kinds.font import ASCII, KIND, SCHEMA
from engine.content.truetype import bake
from workbench.importers.importer import Draft, Importer, Watcher


def _read(file: Path, watcher: Watcher) -> list[Draft]:
    content, fields = file.read_bytes(), SCHEMA["properties"]
    size, smooth = fields["size"]["default"], fields["smooth"]["default"]
    bake(own(content), frozenset(ASCII), size, smooth)  # refuses a damaged file
    return [Draft("font", file.stem, {"source": "truetype", "file": as_array(content)})]


IMPORTER = Importer("TrueType fonts", KIND.suffixes, _read)
