"""Checking a project and compiling it into a pack. An edit costs only the work that depends on it."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from engine.content.battle_checks import check_offered
from engine.content.derived import compared, derived
from engine.content.document import Document
from engine.content.folder import read_folder
from engine.content.kinds import GAME, KINDS, kind_of, name_of, playtest, story_objects
from engine.content.kinds.locale import number_forms
from engine.content.lettering import Lettering
from engine.content.name_checks import Names
from engine.content.outcomes import Survey
from engine.content.pictures.gallery import Gallery
from engine.content.problems import ContentError, Field, Problem
from engine.content.references import Symbol, Use
from engine.content.text_checks import TextChecker
from engine.content.units import Outline, Units
from engine.content.value_checks import Holds
from engine.content.yarn.declarations import yarn_name
from engine.content.yarn.project import Dialogue
from engine.core.data import Record
from engine.core.pack import Pack

_PACKED = tuple(name for name, kind in KINDS.items() if not kind.private)


class Builder:
    """Follows a set of documents, which its owner changes by putting new `Document` objects in it."""

    def __init__(self, documents: Mapping[str, Document], root: Path | None = None) -> None:
        """`root` is the project's folder, where rendered pictures are stored."""
        self._units = units = Units(documents)
        self.graph, self.gallery = units.graph, Gallery(units, root)
        self._names, self._survey, self._lettering = Names(units), Survey(units), Lettering(units)
        self._text = TextChecker(units, self._lettering)

    # Names

    def dialogue(self) -> Dialogue:
        return self._units.dialogue()

    def definitions(self) -> list[tuple[Symbol, Field]]:
        """Each name defined inside a document, and where."""
        return [each[:2] for each in self._names.definitions()]

    def symbols(self, kind: str) -> frozenset[Symbol]:
        return self._names.symbols(kind)

    def names(self, kind: str, owner: str = "") -> list[str]:
        """What a reference of this kind may name, in order."""
        return list(self._names.names(kind, owner))

    def holds(self) -> Holds:
        return self._names.holds()

    def own_variables(self) -> set[str]:
        """The variables that actors have, rather than the game."""
        return set(self._names.own_variables())

    @derived
    def _outlines(self, private: str = "") -> dict[str, Outline]:
        """Of all that a pack is made from, or else of a private kind."""
        paths = self._units.of_kind(private) if private else self._units.readable()
        return {path: self._units.outline(path) for path in paths}

    @derived
    def _held_items(self) -> dict[str, list[Use]]:
        return {path: items for path in self._units.readable() if (items := self._names.values(path).items)}

    def uses(self, kind: str, name: str | None = None) -> list[tuple[str, Use]]:
        """The document and field of each reference to a name, or to anything of a kind."""
        with self.graph.lock:
            outlines = self._outlines() | (self._outlines("playtest") if kind in playtest.REFERS_TO else {})
            lists = [(path, each.uses[kind]) for path, each in outlines.items() if kind in each.uses]
            if kind == "item":
                self._names.settle()
                lists += self._held_items().items()
        return [(path, use) for path, uses in lists for use in uses if name in (None, use.symbol.name)] + [
            (path, use)
            for path, each in (outlines.items() if kind == "variable" else ())
            for use in (each.yarn.variables if each.yarn else ())
            if name is None or use.symbol.name in (name, yarn_name(name))
        ]

    def survey(self) -> Survey:
        """What can come of each scene."""
        return self._survey

    # Problems

    def problems(self) -> list[Problem]:
        with self.graph.lock:
            self._names.settle()
            return list(self._problems())

    def errors(self, more: Iterable[Problem] = ()) -> list[Problem]:
        """The problems that keep a pack from being built."""
        with self.graph.lock:
            self._names.settle()
            found = (each for each in (*self._faults(), *more) if each.severity == "error")
        return [each for each in found if not playtest.is_playtest(each.file)]

    @derived
    def _problems(self) -> list[Problem]:
        problems = [*self._faults(), *self._text.problems(), *self._lettering.missing_glyphs()]
        return sorted(problems, key=lambda p: (p.severity != "error", p.file, p.line))

    @compared
    def _faults(self) -> list[Problem]:
        """Every problem but those of text, which are never errors and so need not hold up a pack."""
        units, names = self._units, self._names
        problems = [fault for path in units.broken() for fault in units.documents[path].faults]
        problems += [*names.file_problems(), *names.clashes(), *units.dialogue().problems]
        if GAME not in units.documents:
            problems.append(Problem(GAME, 1, "error", "The file is missing."))
        problems += self._documents_faults()
        return sorted(problems, key=lambda p: (p.file, p.line))

    @compared
    def _documents_faults(self) -> list[Problem]:
        return [each for path in self._units.readable() for each in self._faults_of(path)]

    @compared
    def _faults_of(self, path: str) -> list[Problem]:
        units = self._units
        findings = [*units.findings(path), *self._names.findings(path)]
        if kind_of(path).name == "flow":
            findings += self._survey.findings(path)
        elif kind_of(path).name == "towers" and (offered := self._offered_towers()) is not None:
            findings += check_offered(units.data(path), offered)
        elif path == GAME:
            findings += story_objects.check_game(units.data(GAME), self._grids())
        return list(map(units.documents[path].problem, findings))

    @compared
    def _offered_towers(self) -> frozenset[str] | None:
        """None while there are no sides, or some cannot be read."""
        units = self._units
        sides = [side for path in units.of_kind("combat") for side in units.data(path)["sides"]]
        if not sides or any(kind_of(path).name == "combat" for path in units.broken()):
            return None
        return frozenset(offer["tower"] for side in sides for offer in side["towers"])

    @compared
    def _grids(self) -> set[str]:
        return {self._units.data(path)["grid"] for path in self._units.of_kind("map")}

    # Packs

    def compiled(self, kind: str, name: str) -> Record | None:
        """One document as a pack would hold it, whatever problems the project has."""
        return self._units.compiled(path) if self._units.is_readable(path := KINDS[kind].path(name)) else None

    def text_pack(self) -> Pack:
        """The part of a draft that text depends on."""
        return self.draft(("game", "locale", "table", "palette", "theme"))

    def draft(self, kinds: Iterable[str] = _PACKED) -> Pack:
        """A pack of all that can be read, unchecked. It serves previews, and may not be fit to play."""
        return self._assembled(tuple(kinds), hurried=True)

    def pack(self, more: Iterable[Problem] = (), hurried: bool = False) -> Pack:
        """In a hurry, as in a draft, a picture that is not rendered yet is out of date or left out."""
        if errors := self.errors(more):
            raise ContentError(errors)
        return self._assembled(_PACKED, hurried)

    def _assembled(self, kinds: tuple[str, ...], hurried: bool) -> Pack:
        content = {kind: dict(records) for kind, records in self._content(kinds).items()}
        content["outlines"] = self._lettering.outlines()  # no copy, since painters are kept by its identity
        return Pack(content | {"rendered": self.gallery.records(hurried) if "portrait" in kinds else {}})

    @derived
    def _content(self, kinds: tuple[str, ...]) -> dict[str, dict[str, Record]]:
        units = self._units
        content = {kind: units.all_compiled(kind) for kind in kinds}
        if content.get("dialogue"):
            dialogue = units.dialogue()
            forms = {code: number_forms(code) for code in ("", *content.get("locale", ()))}
            content["dialogue"] = dialogue.files
            content["yarn"] = {"shared": dialogue.shared | {"forms": forms}}
            if content.get("game"):
                content["game"] = {"game": self._game_with_yarn()}
        if "flow" in content:
            content["flow"] = {name_of(path): self._flow(path) for path in units.of_kind("flow")}
        return content | {"rendered": {}, "font": self.fonts()}

    @derived
    def _game_with_yarn(self) -> Record:
        game = self._units.compiled(GAME)
        return game | {"variables": game["variables"] + self._units.dialogue().variables}

    @derived
    def _flow(self, path: str) -> Record:
        return self._units.compiled(path) | {"within": self._survey.within(path)}

    def fonts(self) -> dict[str, Record]:
        """By name, the built-in one having none. A TrueType one has the glyphs that the project's text needs."""
        return self._lettering.fonts()

    def outlines(self, theme: str, more: str) -> dict[str, Record]:
        """The smooth glyphs that the game would have with a theme, and with `more` in its text."""
        return self._lettering.previewed(theme, more)


def check_folder(root: Path) -> list[Problem]:
    documents, listing = read_folder(root)
    return Builder(documents).problems() + listing.strays


def build_folder(root: Path) -> Pack:
    documents, listing = read_folder(root)
    return Builder(documents, root).pack(listing.strays)
