"""A model and those that it extends."""

from engine.content.kind import Lookup
from engine.core.data import Record


def lineage(name: str, lookup: Lookup) -> list[Record]:
    """The model itself first. It stops at one that is missing, or that has come before."""
    found: dict[str, Record] = {}
    while name and name not in found and (data := lookup("model", name)):
        found[name], name = data, data["extends"]
    return list(found.values())
