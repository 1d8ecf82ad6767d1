"""The glyphs that a project's text needs, in each of its fonts. Nothing is baked twice."""

from collections.abc import Iterator

from engine.content import faces, outlines
from engine.content.derived import compared, derived
from engine.content.document import Document
from engine.content.font import default_font
from engine.content.kinds import GAME, font, kind_of, name_of
from engine.content.problems import Field, Finding, Problem
from engine.content.units import Units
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


class Lettering:
    def __init__(self, units: Units) -> None:
        self._units, self.graph = units, units.graph
        self._previewed: tuple[object, dict[str, Record]] = None, {}

    @compared
    def _characters(self, path: str) -> set[str]:
        """Those beyond ASCII in any of its text, or in the name that its language has for itself."""
        data = self._units.data(path)
        found = _letters(data) | _letters(kind_of(path).named(name_of(path), data))
        return {each for each in found if each.isprintable()}.difference(font.ASCII)

    @compared
    def _all_characters(self) -> dict[str, set[str]]:
        return {path: found for path in self._units.readable() if (found := self._characters(path))}

    @compared
    def _needs(self) -> font.Needs:
        """By the region whose shapes they want. Those with none are under ""."""
        locales = list(map(name_of, self._units.of_kind("locale")))
        home = region_of(self._units.data(GAME).get("language") or min(locales, default=""))
        found = {region: set[str]() for region in (home, *map(region_of, locales))}
        found[""] = set(PSEUDO_CHARACTERS).difference(font.ASCII)
        for path, characters in self._all_characters().items():
            found[region_of(name_of(path)) if kind_of(path).name == "locale" else home] |= characters
        return {region: frozenset(found[region]) for region in sorted(found)}

    @derived
    def _font(self, path: str) -> Record:
        data = self._units.documents[path].data
        return (
            self._units.compiled(path) if data["source"] == "bitmap" else font.from_file(data, self._needs())
        )

    @derived
    def fonts(self) -> dict[str, Record]:
        """By name, the built-in one having none."""
        return {"": default_font()} | {
            name_of(path): self._font(path) for path in self._units.of_kind("font")
        }

    @compared
    def _is_themed(self, path: str) -> bool:
        data = self._units.data(path)
        return any(each.get("themed") for each in (data, *data.get("tracks", ())))

    @compared
    def _theme(self) -> str | None:
        """The game's, or None if it has no theme, battle, story or themed screen."""
        of_kind, theme = self._units.of_kind, self._units.data(GAME).get("theme", "")
        is_smooth = theme or any(map(of_kind, ("battle", "campaign", "story")))
        is_smooth = is_smooth or any(map(self._is_themed, (*of_kind("screen"), *of_kind("timeline"))))
        return theme if is_smooth else None

    @compared
    def _chain(self, theme: str) -> list[Document]:
        """A theme's font, and its fallbacks."""
        todo, used = [data["font"]] if (data := self._units.lookup("theme", theme)) else [], list[Document]()
        while todo:
            document = self._units.documents.get(font.KIND.path(todo.pop()))
            if document and not document.broken and document not in used:
                used.append(document)
                todo += [each["font"] for each in document.data["fallbacks"]]
        return used

    @compared
    def _smooth_needs(self) -> font.Needs:
        return self._needs() | {"": self._needs()[""] | {*_SIGNS, *_ACCENTED}}

    @derived
    def outlines(self) -> dict[str, Record]:
        """The curves of smooth text, by the font's name."""
        return {} if (theme := self._theme()) is None else _outlines(self._smooth_needs(), self._chain(theme))

    def previewed(self, theme: str, more: str) -> dict[str, Record]:
        """As they would be with another theme, and with `more` characters than the project has."""
        needs = self._smooth_needs()
        if self._previewed[0] != (basis := (needs | {"": needs[""] | set(more)}, self._chain(theme))):
            self._previewed = basis, _outlines(*basis)
        return self._previewed[1]

    @compared
    def _drawn(self) -> set[str]:
        every = [face for each in self.outlines().values() for face in (each, *each["regional"].values())]
        return set(SPACES).union(*(face["characters"] for face in every))

    @compared
    def missing_glyphs(self) -> list[Problem]:
        """Text that may be shown smoothly, and that no face of the theme's chain can draw."""
        drawn = self._drawn()
        return [
            problem
            for path, characters in (self._all_characters().items() if self.outlines() else ())
            if (lacking := characters - drawn)
            for problem in _undrawn(self._units.documents[path], lacking)
        ]


def _letters(value: object) -> set[str]:
    """Those of each text that has any beyond ASCII."""
    todo, texts = [value], []
    for each in todo:
        if isinstance(each, dict | list):
            inner = each.values() if isinstance(each, dict) else each
            texts += [one for one in inner if type(one) is str and not one.isascii()]
            todo += [one for one in inner if type(one) is dict or type(one) is list]
    return set("".join(texts))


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


def _undrawn(document: Document, lacking: set[str]) -> Iterator[Problem]:
    is_shown = document.kind.name in _SMOOTH_TEXT or document.data.get("themed")
    for field, text in _strings(document.data) if is_shown else ():
        if found := sorted(lacking.intersection(text))[:_MOST_LISTED]:
            advice = "Give the theme a font, or its font a fallback, that has"
            message = f"There is no glyph for {' '.join(found)}. {advice} {'them' if found[1:] else 'it'}."
            yield document.problem(Finding(field, message, "warning"))
