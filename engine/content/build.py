"""Checking a project and compiling it into a pack. Work on a document is done again only if it changed."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from engine.content.document import Document
from engine.content.folder import read_folder
from engine.content.kinds import GAME, KINDS, font, playtest, story_objects
from engine.content.kinds.locale import KEY, number_forms
from engine.content.lettering import Outlines, missing_glyphs, pixel_fonts
from engine.content.names import fold, name_fault, natural
from engine.content.outcomes import Survey
from engine.content.pictures.gallery import Gallery
from engine.content.problems import ContentError, Field, Finding, Problem, suggest
from engine.content.references import SHARED_NAMES, Symbol, Use
from engine.content.schema import parts_of, value_at
from engine.content.text_checks import TextChecker
from engine.content.units import Outline, Unit
from engine.content.value_checks import Holds
from engine.content.yarn.declarations import yarn_name
from engine.content.yarn.project import Dialogue
from engine.core.data import Record
from engine.core.pack import Pack

_IN_YARN = "The dialogue"
_PACKED = tuple(name for name, kind in KINDS.items() if not kind.private)
_UNIQUE = "item", "tower", "enemy"


class Builder:
    """Follows a set of documents, which its owner changes by putting new `Document` objects in it."""

    def __init__(self, documents: Mapping[str, Document], root: Path | None = None) -> None:
        """`root` is the project's folder, where rendered pictures are stored."""
        self._documents = documents
        self.gallery = Gallery(documents, root)
        self._cache: dict[str, Unit] = {}
        self._dialogue = Dialogue()
        self._text = TextChecker(documents, self.uses)
        self._outlines, self._previewed = Outlines(), Outlines()

    def _units(self) -> list[Unit]:
        cache = {}
        for path, document in self._documents.items():
            unit = self._cache.get(path)
            cache[path] = unit if unit and unit.document is document else Unit(document, unit)
        self._cache = cache
        return [unit for unit in cache.values() if not (unit.document.broken or unit.document.kind.private)]

    def dialogue(self) -> Dialogue:
        units = (each for each in self._units() if each.document.kind.name == "dialogue")
        game = self._documents[GAME].data if GAME in self._documents else {}
        return self._dialogue.follow(
            {each.document.name: each.outline.yarn for each in units if each.outline.yarn},
            {each["name"]: each["holds"] for each in game.get("variables", ())},
        )

    def definitions(self) -> list[tuple[Symbol, Field]]:
        """Each name defined inside a document, and where."""
        return [each for unit in self._units() for each in unit.outline.index.defines]

    def symbols(self, kind: str = "") -> set[Symbol]:
        """All that is defined, or all of one kind."""
        found = {Symbol(document.kind.name, document.name) for document in self._documents.values()}
        found.update(symbol for symbol, _ in self.definitions())
        found.update(Symbol("variable", each["name"], GAME) for each in self.dialogue().variables)
        found.update(*(unit.outline.index.implied for unit in self._units()))
        return {symbol for symbol in found if kind in ("", symbol.kind)}

    def names(self, kind: str, owner: str = "") -> list[str]:
        """What a reference of this kind may name, in order."""
        return sorted({s.name for s in self.symbols(kind) if owner in ("", s.owner)}, key=natural)

    def uses(self, kind: str, name: str | None = None) -> list[tuple[str, Use]]:
        """The document and field of each reference to a name, or to anything of a kind."""
        if kind == "item":
            self.problems()
        units = self._units()
        if kind in playtest.REFERS_TO:
            units += [each for path, each in self._cache.items() if playtest.is_playtest(path)]
        return [
            (unit.document.path, use)
            for unit in units
            for use in (*unit.outline.index.uses, *unit.outline.held_items)
            if use.symbol.kind == kind and name in (None, use.symbol.name)
        ] + [
            (unit.document.path, use)
            for unit in (self._units() if kind == "variable" else ())
            for use in (unit.outline.yarn.variables if unit.outline.yarn else ())
            if name is None or use.symbol.name in (name, yarn_name(name))
        ]

    def holds(self) -> Holds:
        found = {("variable", each["name"]): each["holds"] for each in self.dialogue().variables}
        for symbol, field in self.definitions():
            if holds := _holds(self._documents[symbol.owner], field):
                key = symbol.kind, symbol.name
                found[key] = holds if found.get(key, holds) == holds else ""
        return found

    def own_variables(self) -> set[str]:
        """The variables that actors have, rather than the game."""
        return {each.name for each, _ in self.definitions() if each.kind == "variable" and each.owner != GAME}

    def problems(self) -> list[Problem]:
        text = self.text_pack()
        problems = [
            *self._faults(),
            *self._text.problems(text),
            *self._text.line_problems(text, self.dialogue().files),
            *missing_glyphs(self._units(), text["outlines"]),
        ]
        return sorted(problems, key=lambda p: (p.severity != "error", p.file, p.line))

    def _faults(self) -> list[Problem]:
        """Every problem but those of text, which are never errors and so need not hold up a pack."""
        problems = [fault for document in self._documents.values() for fault in document.faults]
        problems += _name_problems(self._documents.values())
        problems += [*self._clashes(), *self.dialogue().problems, *self._idle_rules()]
        if GAME not in self._documents:
            problems.append(Problem(GAME, 1, "error", "The file is missing."))
        known = self.symbols()
        known |= {Symbol(symbol.kind, symbol.name) for symbol in known}
        holds, own_variables = self.holds(), self.own_variables()
        for unit in self._units():
            findings = unit.findings.get(self._documents) + unit.outline.findings(holds, own_variables)
            problems += map(
                unit.document.problem, [*findings, *self._reference_findings(unit.outline, known)]
            )
            if unit.document.kind.name == "flow":
                problems += map(unit.document.problem, self.survey().findings(unit.document.path))
        return sorted(problems, key=lambda p: (p.file, p.line))

    def survey(self) -> Survey:
        """What can come of each scene, as the documents now stand."""
        units = {unit.document.path: unit for unit in self._units()}
        return Survey(
            self._documents,
            lambda path: units[path].outline.leads,
            lambda path: units[path].outline.index.uses,
        )

    def _idle_rules(self) -> Iterable[Problem]:
        """The game's own, where all of its maps are for stories."""
        readable, game = (
            [each for each in self._documents.values() if not each.broken],
            self._documents.get(GAME),
        )
        grids = {each.data["grid"] for each in readable if each.kind.name == "map"}
        is_story = grids == {"isometric"} and game and not game.broken
        return map(game.problem, story_objects.check_rules(game.data["rules"])) if game and is_story else ()

    def _clashes(self) -> Iterator[Problem]:
        """Rules name these without saying whose it is, so a name must mean one thing."""
        spoken = self.dialogue().variables
        first = {("variable", each["name"]): (_IN_YARN, each["holds"]) for each in spoken}
        for symbol, field in sorted(
            self.definitions(), key=lambda each: (each[0].owner != GAME, each[0].owner)
        ):
            if symbol.kind not in (*_UNIQUE, "variable"):
                continue
            document = self._documents[symbol.owner]
            owner, holds = first.setdefault(
                (symbol.kind, symbol.name), (symbol.owner, _holds(document, field))
            )
            if owner != symbol.owner and (
                symbol.kind in _UNIQUE or owner in (GAME, _IN_YARN) or holds != _holds(document, field)
            ):
                different = (
                    ""
                    if symbol.kind in _UNIQUE or owner in (GAME, _IN_YARN)
                    else ", which holds something else"
                )
                message = f"{owner} has the {symbol.kind} “{symbol.name}” too{different}. Rename one of them."
                yield document.problem(Finding(field, message))

    def _reference_findings(self, outline: Outline, known: set[Symbol]) -> Iterator[Finding]:
        for field, schema in outline.index.unchosen:
            yield Finding(field, f"“{schema['title']}” is not chosen yet.")
        seen = set()
        for symbol, field in outline.index.defines:
            if symbol in seen and symbol.kind not in SHARED_NAMES:
                yield Finding(field, f"Another {symbol.kind} here is named “{symbol.name}” too.")
            seen.add(symbol)
        messages = {
            symbol: self._missing(symbol)
            for symbol in outline.symbols.union(use.symbol for use in outline.held_items) - known
        }
        for use in (*outline.index.uses, *outline.held_items) if messages else ():
            if message := messages.get(use.symbol):
                yield Finding(use.field, message, "warning" if use.symbol.kind in ("tag", KEY) else "error")

    def _missing(self, symbol: Symbol) -> str:
        """Empty if the symbol may well be in a document that is itself reported as missing or broken."""
        owner = symbol.owner or (GAME if symbol.kind in ("variable", "action") else "")
        if owner and (owner not in self._documents or self._documents[owner].broken):
            return ""
        if not owner and any(
            part.get("x-defines") == symbol.kind
            for document in self._documents.values()
            if document.broken
            for part in parts_of(document.kind.schema)
        ):
            return ""
        noun = KINDS[symbol.kind].title.lower() if symbol.kind in KINDS else symbol.kind
        place = f" in {symbol.owner}" if symbol.owner else ""
        return f"There is no {noun} “{symbol.name}”{place}." + suggest(
            symbol.name, self.names(symbol.kind, symbol.owner)
        )

    def compiled(self, kind: str, name: str) -> Record | None:
        """One document as a pack would hold it, whatever problems the project has."""
        path = KINDS[kind].path(name)
        document, unit = self._documents.get(path), self._cache.get(path)
        if document is None or document.broken:
            return None
        if unit is None or unit.document is not document:
            unit = self._cache[path] = Unit(document, unit)
        return unit.compiled.get(self._documents)

    def text_pack(self) -> Pack:
        """The part of a draft that text depends on."""
        return self.draft(("game", "locale", "table", "palette", "theme"))

    def draft(self, kinds: Iterable[str] = _PACKED) -> Pack:
        """A pack of all that can be read, unchecked. It serves previews, and may not be fit to play."""
        content: dict[str, dict[str, Record]] = {name: {} for name in kinds}
        for unit in (each for each in self._units() if each.document.kind.name in content):
            content[unit.document.kind.name][unit.document.name] = unit.compiled.get(self._documents)
        if content.get("dialogue"):
            dialogue = self.dialogue()
            forms = {code: number_forms(code) for code in ("", *content.get("locale", ()))}
            content["dialogue"], content["yarn"] = (
                dialogue.files,
                {"shared": dialogue.shared | {"forms": forms}},
            )
            for name, game in content.get("game", {}).items():
                content["game"][name] = game | {"variables": game["variables"] + dialogue.variables}
        for name, flow in content.get("flow", {}).items():
            content["flow"][name] = flow | {"within": self.survey().within(KINDS["flow"].path(name))}
        content["rendered"] = self.gallery.records(hurried=True) if "portrait" in content else {}
        return Pack(content | {"font": self.fonts(), "outlines": self._outlines.of_game(self._units())})

    def fonts(self) -> dict[str, Record]:
        """By name, the built-in one having none. A TrueType one has the glyphs that the project's text needs."""
        units = self._units()
        fonts = (each for each in units if each.document.kind is font.KIND)
        sheets = (each for each in fonts if each.document.data["source"] == "bitmap")
        return pixel_fonts(units, {each.document.name: each.compiled.get(self._documents) for each in sheets})

    def outlines(self, theme: str, more: str) -> dict[str, Record]:
        """The smooth glyphs that the game would have with a theme, and with `more` in its text."""
        return self._previewed.of_theme(self._units(), theme, more)

    def errors(self, more: Iterable[Problem] = ()) -> list[Problem]:
        """The problems that keep a pack from being built."""
        found = (each for each in (*self._faults(), *more) if each.severity == "error")
        return [each for each in found if not playtest.is_playtest(each.file)]

    def pack(self, more: Iterable[Problem] = (), hurried: bool = False) -> Pack:
        """In a hurry, as in a draft, a picture that is not rendered yet is out of date or left out."""
        if errors := self.errors(more):
            raise ContentError(errors)
        self.gallery.records(hurried)
        return self.draft()


def _holds(document: Document, name: Field) -> str:
    """What the record that has this name field holds, if it says."""
    return value_at(document.data, name[:-1]).get("holds", "") if name[-1] == "name" else ""


def _name_problems(documents: Iterable[Document]) -> Iterator[Problem]:
    seen: dict[str, str] = {}
    for document in documents:
        if fault := name_fault(document.name):
            yield Problem(document.path, 1, "error", fault)
        if (twin := seen.setdefault(fold(document.path), document.path)) != document.path:
            message = f"Its name differs from {twin} only by case, so on Windows and macOS they are one file."
            yield Problem(document.path, 1, "error", message)


def check_folder(root: Path) -> list[Problem]:
    documents, listing = read_folder(root)
    return Builder(documents).problems() + listing.strays


def build_folder(root: Path) -> Pack:
    documents, listing = read_folder(root)
    return Builder(documents, root).pack(listing.strays)
