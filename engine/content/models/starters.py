"""The models that come with Playbench, for a new one to start from."""

from functools import cache
from importlib.resources import files

from engine.content.document import Document, Source, decode


@cache
def starters() -> dict[str, Document]:
    """By name."""
    found = sorted((files("resources") / "models").iterdir(), key=lambda file: file.name)
    documents = (decode(f"models/{file.name}", Source(file.read_bytes())) for file in found)
    return {document.name: document for document in documents}


def with_needs(name: str) -> list[Document]:
    """A starter, after all those that it extends or places."""
    document = starters()[name]
    used = [document.data["extends"], *(part.get("model") for part in document.data["parts"])]
    needs = [each for other in used if other for each in with_needs(other)]
    return list(dict.fromkeys([*needs, document]))
