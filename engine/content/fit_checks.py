"""Text on screens and in timelines that overflows its box or has no glyph, in each language."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from engine.content.problems import Field, Finding
from engine.core.data import Record, Value
from engine.core.keys import LABELS
from engine.core.pack import Pack
from engine.core.variables import convert
from engine.graphics.art import font_of
from engine.graphics.frame import Rect
from engine.graphics.text import Font, aligned
from engine.interface.painter import READABLE, typeface_of
from engine.interface.theme import theme_of
from engine.interface.typeface import LINE, Typeface
from engine.screens import layout
from engine.screens.draw import PADDING
from engine.screens.themed import FACE_TEXT, TEXT_SIZE
from engine.text.messages import item_key, keep, keep_key, languages, placeholders, translated
from engine.text.plurals import form_for

_COUNTS = (0, 1, 2, 3, 5, 11, 20, 100)  # between them, these take the plural forms of nearly every language
_MOST_GLYPHS = 12


@dataclass(frozen=True)
class _Smooth:
    """Measures a themed screen's text as a `Font` does. Missing glyphs are reported where they are written."""

    typeface: Typeface
    pixels: float

    def has(self, character: str) -> bool:
        return True

    def size(self, text: str, scale: int = 1, wrap: int = 0) -> tuple[int, int]:
        lines, size = self.typeface.lines(text, self.pixels * scale, wrap), self.pixels * scale
        return int(max(map(self.typeface.width, lines)) * size), int(size * (len(lines) * LINE - LINE + 1))


_Font: TypeAlias = Font | _Smooth


def _font(pack: Pack, element: Record, themed: bool, language: str) -> _Font:
    """A themed button's text shrinks, so it is measured at the least size that reads well."""
    if not themed:
        return font_of(pack, element["font"], language)
    size = TEXT_SIZE if element["type"] == "text" else element["height"] * FACE_TEXT * READABLE
    return _Smooth(typeface_of(theme_of(pack), pack["outlines"], language), size)


@dataclass(frozen=True)
class _Place:
    field: Field
    template: str
    font: Callable[[str], _Font]
    """For a language."""
    overflow: Callable[[_Font, str], str]
    """In what way some text does not fit, if it does not."""
    items: tuple[Record, ...] = ()


def _excess(wide: int, tall: int, box: str) -> str:
    way = "wide" if wide > 0 else "tall"
    return f"is {wide if wide > 0 else tall} px too {way} for {box}" if max(wide, tall) > 0 else ""


def _in_face(width: int, height: int, box: str, font: _Font, text: str) -> str:
    wide, tall = font.size(text)
    return _excess(wide - width, tall - height, box)


def _in_box(looks: Record, at: tuple[int, int], room: Rect, box: str, font: _Font, text: str) -> str:
    width, height = font.size(text, looks["scale"], looks["wrap"])
    left, top = at[0] - aligned(width + looks["scale"], looks["align"]) - room[0], at[1] - room[1]
    wide, tall = max(0, -left) + max(0, left + width - room[2]), top + height - looks["scale"] - room[3]
    return _excess(0, height - (looks.get("clip") or height), "its box") or _excess(wide, tall, box)


def _on_screen(pack: Pack, screen: Record, icon_widths: Mapping[str, int]) -> Iterator[_Place]:
    game, elements = pack.game, screen["elements"]
    tables = [pack["table"].get(each.get("table", ""), {"items": []})["items"] for each in elements]
    for number, element in enumerate(elements):
        if element["type"] not in ("text", "button", "grid"):
            continue
        font, at = partial(_font, pack, element, screen["themed"]), layout.corner(game, element)
        items = tuple(tables[number] or (item for table in tables for item in table))
        if element["type"] == "text":
            boxes = (layout.frame_of(game, each) for each in elements[:number] if each["type"] == "box")
            room, box = (0, 0, game["width"], game["height"]), "the screen"
            for behind in (each for each in boxes if layout.contains(each, at)):
                room, box = behind, "the box behind it"
            overflow = partial(_in_box, element, at, room, box)
        elif element["type"] == "button":
            overflow = partial(_in_face, element["width"] - 2, element["height"], "its button")
        else:
            icon = max(
                (icon_widths.get(each["icon"], 0) + PADDING for each in items if each["icon"]), default=0
            )
            margin = 2 * PADDING + icon if element["text"] else 2
            overflow = partial(_in_face, element["width"] - margin, element["height"], "its cell")
        template = " ".join(filter(None, (element["text"], element.get("note"))))  # they share a cell's line
        yield _Place(("elements", number, "text"), template, font, overflow, items)


def _in_timeline(pack: Pack, timeline: Record) -> Iterator[_Place]:
    """Text may scroll, so only its width counts, and its place only if it never moves sideways."""
    width = pack.game["width"]
    for number, track in enumerate(timeline["tracks"]):
        if track["type"] != "text":
            continue
        font, places = partial(_font, pack, track, track["themed"]), {key["x"] for key in track["position"]}
        still = track["fixed"] and len(places) == 1
        x = min(places) if still else aligned(width, track["align"])
        overflow = partial(_in_box, track, (x, 0), (0, 0, width, 2**31), "the screen")
        for index, key in enumerate(track["keys"]):
            yield _Place(("tracks", number, "keys", index, "text"), key["text"], font, overflow)


class Samples:
    """What templates may come to say: with starting values, and with each text that rules give a variable."""

    def __init__(self, pack: Pack, assigned: Mapping[str, list[str]]) -> None:
        self._pack, self._assigned = pack, assigned
        self._declared = {each["name"]: each for each in pack.game["variables"]}
        self._counts = {
            code: tuple({form_for(locale["rules"], each): each for each in reversed(_COUNTS)}.values())
            for code, locale in pack["locale"].items()
            if locale["plurals"]
        }

    def _value(self, given: Mapping[str, Value], item: Record | None, count: int, inside: str) -> Value:
        prefix, _, name = inside.rpartition(":")
        if inside in given:
            return given[inside]
        if prefix == "item" and item:
            value = ({"name": item["name"], "count": count} | item["values"]).get(name, "")
            if isinstance(value, str):
                return keep_key(self._pack, item_key(item["name"], name), value, lambda inside: "")
            return value
        if prefix == "key":
            bound = (each["keys"] for each in self._pack.game["actions"] if each["name"] == name)
            return next((LABELS[keys[0]] for keys in bound if keys), "")
        if prefix or not (declared := self._declared.get(name)):
            return "" if prefix else count
        try:
            start = convert(declared["start"], declared["holds"])
        except ValueError:  # which is a problem of its own
            return ""
        return count if declared["holds"] == "number" and count else start

    def of(self, template: str, items: Iterable[Record], code: str) -> Iterator[str]:
        pack = self._pack
        for count in self._counts.get(code, _COUNTS[:1]):
            plain = partial(self._value, {}, None, count)
            variants = [
                {name: keep(pack, each, plain)}
                for name in placeholders(template)
                for each in self._assigned.get(name, ())
            ]
            look_ups = [partial(self._value, each, None, count) for each in ({}, *variants)]
            look_ups += [partial(self._value, {}, each, count) for each in items if "{" in template]
            for kept in dict.fromkeys(keep(pack, template, each) for each in look_ups):
                yield translated(pack, code, kept)


def _faults(place: _Place, font: _Font, text: str) -> Iterator[tuple[str, str]]:
    if missing := [each for each in dict.fromkeys(text) if each != "\n" and not font.has(each)]:
        yield "glyph", f"has no glyph in its font for {' '.join(missing[:_MOST_GLYPHS])}"
    if text and (excess := place.overflow(font, text)):
        yield "size", excess


def check_fit(
    pack: Pack, samples: Samples, kind: str, data: Record, icon_widths: Mapping[str, int]
) -> Iterator[Finding]:
    """One finding of each sort for each field and language. What all languages share is said once."""
    names = languages(pack) or {"": ""}
    for place in _on_screen(pack, data, icon_widths) if kind == "screen" else _in_timeline(pack, data):
        found: dict[str, list[str]] = {}
        for code, name in names.items():
            faults: dict[str, str] = {}
            for text in samples.of(place.template, place.items, code):
                brief = " ".join(text.split())
                for sort, fault in _faults(place, place.font(code), text):
                    faults.setdefault(sort, f"“{brief[:40]}{'…' * (len(brief) > 40)}” {fault}.")
            for message in faults.values():
                found.setdefault(message, []).append(name)
        for message, where in found.items():
            lead = "" if len(where) == len(names) else f"In {', '.join(where)}, "
            yield Finding(place.field, lead + message, "warning")
