"""Which faces are asked for a glyph, and in what order, in a language."""

from collections.abc import Iterable, Mapping

from engine.core.data import Record

REGIONS = ("ja", "ko", "zh-Hans", "zh-Hant", "zh-HK")
"""Those that draw the same Chinese characters differently."""


def _parts(code: str) -> list[str]:
    return code.lower().replace("_", "-").split("-")


def region_of(language: str) -> str:
    """One of `REGIONS`, or nothing."""
    first, *rest = _parts(language)
    if first != "zh":
        return first if first in REGIONS else ""
    if "hans" in rest or {"hant", "tw", "hk", "mo"}.isdisjoint(rest):
        return "zh-Hans"
    return "zh-Hant" if {"hk", "mo"}.isdisjoint(rest) else "zh-HK"


def suits(codes: str, language: str) -> bool:
    """Whether a list such as "ja, zh-Hant" takes in a language. An empty one takes in all."""
    own, region = _parts(language), _parts(region_of(language))
    listed = [_parts(each) for each in codes.replace(",", " ").split()]
    return not listed or any(each in (own[: len(each)], region) for each in listed)


def chain(fonts: Mapping[str, Record], names: Iterable[str], language: str) -> list[Record]:
    """Each of some compiled fonts, followed by its fallbacks.

    Fallbacks for other languages come last, since a menu names every language in its own script.
    """
    order: dict[str, None] = {}
    for strict in (True, False):
        todo, seen = list(names)[::-1], set()
        while todo:
            if (name := todo.pop()) in fonts and name not in seen:
                seen.add(name)
                order.setdefault(name)
                fallbacks = reversed(fonts[name]["fallbacks"])
                todo += [
                    e["font"]
                    for e in fallbacks
                    if e["font"] and (not strict or suits(e["languages"], language))
                ]
    region = region_of(language)
    faces: list[Record] = []
    for font in map(fonts.__getitem__, order):
        regional = font["regional"]
        faces += [regional[region]] if region in regional else []
        faces += [font, *(regional[each] for each in REGIONS if each in regional and each != region)]
    return faces
