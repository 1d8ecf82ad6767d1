"""TrueType and OpenType fonts."""

from engine.content.document import as_array
from engine.content.faces import own
from engine.content.kinds.font import ASCII, SCHEMA
from engine.content.truetype import bake
from workbench.importers.files import Outside
from workbench.importers.importer import Draft


def read(file: Outside) -> list[Draft]:
    content, fields = file.content, SCHEMA["properties"]
    size, smooth = fields["size"]["default"], fields["smooth"]["default"]
    bake(own(content), frozenset(ASCII), size, smooth)  # refuses a damaged file
    return [Draft("font", file.stem, {"source": "truetype", "file": as_array(content)})]
