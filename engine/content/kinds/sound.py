"""Sound effects."""

from engine.content.kind import Kind, document_schema

KIND = Kind("sound", "sounds", document_schema("Sound", "A sound effect."), dict)
