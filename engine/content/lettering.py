"""The glyphs that a project's text needs, in each of its fonts. Nothing is baked twice."""

from collections.abc import Iterable, Iterator

from engine.content import faces, outlines
from engine.content.document import Document
from engine.content.font import default_font
from engine.content.kinds import font
from engine.content.problems import Field, Finding, Problem
from engine.content.units import Unit
from engine.core.data import Record
from engine.interface.theme import CJK, STORYBOOK
from engine.text.breaks import SPACES
from engine.text.chains import region_of
from engine.text.pseudo import PSEUDO_CHARACTERS

_SIGNS = "×…←→↑↓“”‘’–—−·•«»°±"  # which the engine's own words may have
_ACCENTED = "".join(map(chr, range(0xC0, 0x100)))  # for the labels of keys, and names that players type
_SMOOTH_TEXT = ("locale", "dialogue", "character", "story", "battle", "campaign", "towers", "army", "combat")
_MOST_LISTED = 12
_STORYBOOK_PERCENT, _CJK_PERCENT = 108, 92  # so that their letters look as large as each other's
_CJK_WEIGHT = 700


def _of(units: Iterable[Unit], kind: str) -> list[Document]:
    return [unit.document for unit in units if unit.document.kind.name == kind]


def _game(units: list[Unit]) -> Record:
    return next((each.data for each in _of(units, "game")), {"theme": "", "language": ""})


def needed(units: list[Unit]) -> font.Needs:
    """The characters beyond ASCII, by the region whose shapes they want. Those with none are under ""."""
    found = {"": set(PSEUDO_CHARACTERS)}
    locales = [each.name for each in _of(units, "locale")]
    home = region_of(_game(units)["language"] or min(locales, default=""))
    for unit in units:
        region = region_of(unit.document.name) if unit.document.kind.name == "locale" else home
        found.setdefault(region, set()).update(unit.characters)
    return {region: frozenset(found[region].difference(font.ASCII)) for region in sorted(found)}


def pixel_fonts(units: list[Unit], compiled: dict[str, Record]) -> dict[str, Record]:
    """By name, the built-in one having none. `compiled` has those made from glyph sheets."""
    fonts = {"": default_font()} | compiled
    for unit in units:
        if unit.document.kind is font.KIND and unit.document.name not in compiled:
            if unit.baked[0] != (needs := needed(units)):
                unit.baked = needs, font.from_file(unit.document.data, needs)
            fonts[unit.document.name] = unit.baked[1]
    return fonts


class Outlines:
    """The curves of smooth text. It gives the same objects for as long as nothing that they depend on changes."""

    def __init__(self) -> None:
        self._basis: tuple[font.Needs, list[Document]] = {}, []
        self._baked: dict[str, Record] = {}

    def of_game(self, units: list[Unit]) -> dict[str, Record]:
        """None, in a game with no theme, battle or themed screen."""
        theme = _game(units)["theme"]
        tracks = (track for each in _of(units, "timeline") for track in each.data["tracks"])
        screens = (each.get("themed") for each in (*tracks, *(each.data for each in _of(units, "screen"))))
        if theme or any(_of(units, kind) for kind in ("battle", "campaign", "story")) or any(screens):
            return self.of_theme(units, theme)
        return {}

    def of_theme(self, units: list[Unit], theme: str, more: str = "") -> dict[str, Record]:
        """By the font's name, with `more` characters than the project has."""
        needs, fonts = needed(units), {each.name: each for each in _of(units, "font")}
        needs[""] |= {*_SIGNS, *_ACCENTED, *more}
        todo, used = (
            [each.data["font"] for each in _of(units, "theme") if each.name == theme],
            list[Document](),
        )
        while todo:
            if document := fonts.pop(todo.pop(), None):
                used.append(document)
                todo += [each["font"] for each in document.data["fallbacks"]]
        if needs != self._basis[0] or list(map(id, used)) != list(map(id, self._basis[1])):
            self._basis, self._baked = (needs, used), _outlines(needs, used)
        return self._baked


def _outlines(needs: font.Needs, fonts: list[Document]) -> dict[str, Record]:
    baked = {each.name: font.from_faces(each.data, needs, outlines.bake) for each in fonts}
    latin = faces.storybook()
    every = latin.among(frozenset(font.ASCII).union(*needs.values()))
    rest = {region: each - every for region, each in needs.items()}
    return baked | {
        STORYBOOK: outlines.bake(latin, every, _STORYBOOK_PERCENT),
        CJK: font.by_region(rest, _CJK_WEIGHT, lambda face, each: outlines.bake(face, each, _CJK_PERCENT)),
    }


def _strings(value: object, field: Field = ()) -> Iterator[tuple[Field, str]]:
    if isinstance(value, str):
        yield field, value
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield from _strings(each, (*field, key))


def missing_glyphs(units: list[Unit], baked: dict[str, Record]) -> Iterator[Problem]:
    """Text that may be shown smoothly, and that no face of the theme's chain can draw."""
    every = [face for each in baked.values() for face in (each, *each["regional"].values())]
    drawn = set(SPACES).union(*(face["characters"] for face in every))
    for unit in units if baked else ():
        document = unit.document
        shown = document.kind.name in _SMOOTH_TEXT or document.data.get("themed")
        if shown and (lacking := unit.characters - drawn):
            for field, text in _strings(document.data):
                if found := sorted(lacking.intersection(text))[:_MOST_LISTED]:
                    advice = "Give the theme a font, or its font a fallback, that has"
                    message = (
                        f"There is no glyph for {' '.join(found)}. {advice} {'them' if found[1:] else 'it'}."
                    )
                    yield document.problem(Finding(field, message, "warning"))
