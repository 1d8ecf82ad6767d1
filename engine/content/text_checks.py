"""The checks of text, which look across the whole project. They only ever warn."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from engine.content.document import Document
from engine.content.fit_checks import Samples, check_fit
from engine.content.kinds import KINDS
from engine.content.kinds.locale import KEY
from engine.content.line_checks import check_lines, sources_of
from engine.content.locale_checks import check_locales
from engine.content.problems import Problem
from engine.content.references import Use
from engine.content.schema import value_at
from engine.core.data import Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.text.messages import as_template, default_language

_MOST_REMEMBERED, _MOST_LOCALES = 2048, 24


class TextChecker:
    """It measures a document's text again only if that or something that it shows has changed."""

    def __init__(self, documents: Mapping[str, Document], uses: Callable[..., list[tuple[str, Use]]]) -> None:
        self._documents, self._uses = documents, uses
        self._measured = Memo(_MOST_REMEMBERED)
        self._lines = Memo(_MOST_LOCALES)
        self._basis: object = None
        self._pack: Pack | None = None  # holding it keeps the ids in the basis from being used again

    def _around(self, kind: str, name: str) -> list[Record]:
        found = (each for each in self._uses(kind, name) if each[1].field[-1] == kind)
        return [value_at(self._documents[path].data, use.field[:-1]) for path, use in found]

    def _assigned(self, variable: str) -> list[str]:
        """The templates that rules set a variable to, themselves or through a group's parameter."""
        values = [each["value"] for each in self._around("variable", variable) if each.get("type") == "set"]
        for name in [each["parameter"] for each in values if isinstance(each, dict) and "parameter" in each]:
            values += [each["value"] for each in self._around("parameter", name) if "value" in each]
        written = [each["text"] for each in values if isinstance(each, dict) and each["type"] == "text"]
        return written + [as_template(each) for each in values if isinstance(each, str)]

    def _icon_widths(self, pack: Pack) -> dict[str, int]:
        names = {item["icon"] for table in pack["table"].values() for item in table["items"]}
        found = (self._documents.get(KINDS["sprite"].path(name)) for name in names)
        return {each.name: each.data["width"] for each in found if each and not each.broken}

    def line_problems(self, pack: Pack, files: Mapping[str, Record]) -> Iterator[Problem]:
        """Those of the translations of dialogue."""

        def check(code: str, is_default: bool) -> tuple[object, list[Problem]]:
            document, sources = self._documents[KINDS["locale"].path(code)], sources_of(files)
            return files, list(map(document.problem, check_lines(pack["locale"][code], sources, is_default)))

        for code, locale in pack["locale"].items():
            is_default = code == default_language(pack)
            if locale["lines"] or not is_default:
                yield from self._lines.get(locale, (id(files), is_default), partial(check, code, is_default))[
                    1
                ]

    def problems(self, pack: Pack) -> Iterator[Problem]:
        if not pack["game"]:
            return
        for code, finding in check_locales(pack, {use.symbol.name for _, use in self._uses(KEY)}):
            yield self._documents[KINDS["locale"].path(code)].problem(finding)
        worded = [each["name"] for each in pack.game["variables"] if each["holds"] == "text"]
        assigned, icons = {name: self._assigned(name) for name in worded}, self._icon_widths(pack)
        parts = [
            id(each)
            for kind in ("game", "locale", "table", "font", "outlines")
            for each in pack[kind].values()
        ]
        if self._basis != (basis := (parts, assigned, icons)):
            self._basis, self._pack, self._measured = basis, pack, Memo(_MOST_REMEMBERED)
        samples = Samples(pack, assigned)

        def measure(document: Document) -> list[Problem]:
            findings = check_fit(pack, samples, document.kind.name, document.data, icons)
            return self._measured.get(document, None, lambda: list(map(document.problem, findings)))

        for document in self._documents.values():
            if document.kind.name in ("screen", "timeline") and not document.broken:
                yield from measure(document)
