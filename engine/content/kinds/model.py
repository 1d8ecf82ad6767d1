"""Models: creatures, buildings and gear in 3D. `engine.content.models` builds them."""

from engine.content.kind import Kind
from engine.content.models.fields import SCHEMA

KIND = Kind("model", "models", SCHEMA, dict)
