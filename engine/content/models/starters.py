"""The models that come with Playbench, for a new one to start from."""

from functools import cache
from importlib.resources import files

from engine.content.document import Document, Source, decode
from engine.content.models.inherit import used_by


@cache
def starters() -> dict[str, Document]:
    """By name."""
    found = sorted((files("resources") / "models").iterdir(), key=lambda file: file.name)
    documents = (decode(f"models/{file.name}", Source(file.read_bytes())) for file in found)
    return {document.name: document for document in documents}


def with_needs(name: str) -> list[Document]:
    """A starter, after all those that it extends or places."""
    document = starters()[name]
    needs = [each for other in used_by(document.data) for each in with_needs(other)]
    return list(dict.fromkeys([*needs, document]))
