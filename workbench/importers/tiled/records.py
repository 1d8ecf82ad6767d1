"""Tiled's XML in the shape of its JSON, so that one reader serves both. Numbers may still be text."""

from typing import Any
from xml.etree.ElementTree import Element

from engine.content.kinds.properties import TYPES
from engine.content.problems import ReadError
from engine.core.data import Record
from workbench.importers.files import Outside
from workbench.importers.levels import property_of, well_formed

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {"object": "objects", "tile": "tiles", "wangtile": "wangtiles", "wangcolor": "colors"}


def record_of(file: Outside) -> Record:
    if file.content.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"<"):
        return _record(file.xml) | {"type": file.xml.tag}
    if not isinstance(file.json, dict):
        raise ReadError("It is not one of Tiled's files.")
    return file.json


def _record(element: Element) -> Record:
    record: Record = dict(element.attrib)
    with well_formed(record):
        for child in element:
            _add(record, element.tag, child)
    return record


def _add(record: Record, parent: str, child: Element) -> None:
    match child.tag:
        case tag if tag in _LAYERS and parent != "tile":
            record.setdefault("layers", []).append(_record(child) | {"type": _LAYERS[tag]})
        case "tileset" if parent == "map":
            record.setdefault("tilesets", []).append(_record(child))
        case tag if tag in _LISTS and parent != "template":
            record.setdefault(_LISTS[tag], []).append(_record(child))
        case "properties":
            record["properties"] = [_property(each) for each in child]
        case "animation" | "wangsets" | "terraintypes":
            record["terrains" if child.tag == "terraintypes" else child.tag] = [
                _record(each) for each in child
            ]
        case "image":
            record |= {"image": child.get("source", ""), "embedded": child.findtext("data", "")}
            record |= {"transparentcolor": child.get("trans", ""), ":line": child.get(":line")}
        case "data":
            record |= child.attrib
            if chunks := child.findall("chunk"):
                record["chunks"] = [each.attrib | {"data": _data(each, record)} for each in chunks]
            else:
                record["data"] = _data(child, record)
        case "polygon" | "polyline":
            pairs = (each.split(",") for each in child.attrib["points"].split())
            record[child.tag] = [{"x": x, "y": y} for x, y in pairs]
        case "text":
            record["text"] = {"text": child.text or ""}
        case "ellipse" | "point" | "capsule":
            record[child.tag] = True
        case _:
            record[child.tag] = _record(child)


def _data(element: Element, layer: Record) -> Any:
    return (element.text or "") if layer.get("encoding") else [int(each.get("gid", 0)) for each in element]


def _property(element: Element) -> Record:
    value: Any = element.get("value", element.text or "")
    if element.get("type") == "class":
        value = {each["name"]: each["value"] for each in _record(element).get("properties", ())}
    return element.attrib | {"value": value}


def is_on(record: Record, name: str, default: bool = False) -> bool:
    return record.get(name, default) not in (False, "0", "false")


def properties(record: Record, **more: Any) -> list[Record]:
    """A class's members are named “class.member”. `more` are facts that have no other place."""
    given = record.get("properties") or []
    if isinstance(given, dict):  # before Tiled 1.2
        given = [{"name": name, "value": value} for name, value in given.items()]
    found = {name: property_of(name, "string", value) for name, value in more.items() if value}
    todo = [(each["name"], each.get("type"), each["value"]) for each in reversed(given)]
    while todo:
        name, holds, value = todo.pop()
        if isinstance(value, dict):
            todo += [(f"{name}.{member}", None, each) for member, each in reversed(value.items())]
        else:
            found[name] = property_of(name, holds if holds in TYPES else "string", value)
    return list(found.values())
