"""Models: creatures, buildings and gear in 3D. `engine.content.models` builds them."""

from engine.content.kind import Attachment, Kind
from engine.content.models.checks import check_model
from engine.content.models.compiling import compile_model
from engine.content.models.fields import SCHEMA
from engine.core.data import Record
from engine.models.model import HIGH


def model_facts(compiled: Record) -> Record:
    """For an imported model, they are its file's."""
    return compiled.get("counts") or {
        "triangles": len(compiled["meshes"][HIGH]["triangles"]),
        "joints": len(compiled["bones"]),
        "animations": len(compiled["animations"]),
    }


KIND = Kind(
    "model",
    "models",
    SCHEMA,
    dict,
    check=check_model,
    compile=lambda data: {},
    link=compile_model,
    attachment=Attachment((".glb",), lambda content: ".glb"),
)
