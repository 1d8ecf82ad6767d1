"""The checks of text, which look across the whole project. They only ever warn."""

from engine.content.derived import compared, derived
from engine.content.fit_checks import Samples, check_fit
from engine.content.kinds import GAME, KINDS, kind_of, name_of
from engine.content.kinds.locale import KEY
from engine.content.lettering import Lettering
from engine.content.line_checks import Source, check_lines, sources_of, suspects
from engine.content.locale_checks import check_locales
from engine.content.problems import Problem
from engine.content.schema import value_at
from engine.content.units import Units
from engine.core.data import Record
from engine.core.pack import Pack
from engine.text.messages import as_template, default_language

_Given = list[tuple[str, str, str]]
"""What is given some text: "variable" or "parameter", its name, and the template."""


class TextChecker:
    def __init__(self, units: Units, lettering: Lettering) -> None:
        self._units, self._lettering, self.graph = units, lettering, units.graph

    @derived
    def problems(self) -> list[Problem]:
        codes = list(map(name_of, self._units.of_kind("locale")))
        lines = [each for code in codes for each in self._line_problems(code)]
        if not self._units.is_readable(GAME):
            return lines
        return [*self._locale_problems(), *self._fit_problems(), *lines]

    @compared
    def _without_lines(self, locale: str) -> Record:
        return self._units.compiled(locale) | {"lines": {}, "sources": {}}

    @compared
    def _game(self) -> Record:
        """Without what no text can show, so that changing that measures nothing again."""
        game, shown = self._units.compiled(GAME), self._all_named("variable")
        variables = [each for each in game["variables"] if each["name"] in shown]
        return game | {"variables": variables, "rules": [], "renames": []}

    @derived
    def _pack(self) -> Pack:
        content = {kind: self._units.all_compiled(kind) for kind in ("table", "theme")}
        content["game"] = {"game": self._game()} if self._units.is_readable(GAME) else {}
        content["locale"] = {
            name_of(path): self._without_lines(path) for path in self._units.of_kind("locale")
        }
        return Pack(content | {"font": self._lettering.fonts(), "outlines": self._lettering.outlines()})

    # What text names

    @compared
    def _named(self, path: str) -> set[tuple[str, str]]:
        """Keys, and the variables in templates."""
        uses = self._units.outline(path).uses
        shown = (use for use in uses.get("variable", ()) if use.schema["x-ref"] == "template")
        return {(use.symbol.kind, use.symbol.name) for use in (*uses.get(KEY, ()), *shown)}

    @compared
    def _every_name(self) -> set[tuple[str, str]]:
        return set().union(*map(self._named, self._units.readable()))

    def _all_named(self, kind: str) -> set[str]:
        return {name for each, name in self._every_name() if each == kind}

    @compared
    def _locale_problems(self) -> list[Problem]:
        return [
            self._units.documents[KINDS["locale"].path(code)].problem(finding)
            for code, finding in check_locales(self._pack(), self._all_named(KEY))
        ]

    # Text that must fit

    @compared
    def _given(self, path: str) -> tuple[_Given, list[tuple[str, str]]]:
        """With each variable that is set to a parameter, and that parameter."""
        outline, given, passed = self._units.outline(path), _Given(), []
        for kind in ("variable", "parameter"):
            for use in (each for each in outline.uses.get(kind, ()) if each.field[-1] == kind):
                word = value_at(outline.document.data, use.field[:-1])
                value = word.get("value") if kind == "parameter" or word.get("type") == "set" else None
                if isinstance(value, str):
                    given.append((kind, use.symbol.name, as_template(value)))
                elif isinstance(value, dict) and value["type"] == "text":
                    given.append((kind, use.symbol.name, value["text"]))
                elif isinstance(value, dict) and "parameter" in value and kind == "variable":
                    passed.append((use.symbol.name, value["parameter"]))
        return given, passed

    @compared
    def _all_given(self) -> dict[str, list[str]]:
        """The templates that rules set each variable to, themselves or through a group's parameter."""
        templates: dict[str, dict[str, dict[str, None]]] = {"variable": {}, "parameter": {}}
        found = list(map(self._given, self._units.readable()))
        for kind, name, template in (each for given, _ in found for each in given):
            templates[kind].setdefault(name, {})[template] = None
        for name, parameter in (each for _, passed in found for each in passed):
            templates["variable"].setdefault(name, {}).update(templates["parameter"].get(parameter, {}))
        return {name: list(each) for name, each in templates["variable"].items()}

    @compared
    def _assigned(self) -> dict[str, list[str]]:
        worded = (each["name"] for each in self._game()["variables"] if each["holds"] == "text")
        return {name: self._all_given().get(name, []) for name in worded}

    @compared
    def _icon_widths(self) -> dict[str, int]:
        names = {
            item["icon"] for table in self._units.all_compiled("table").values() for item in table["items"]
        }
        return {name: data["width"] for name in names if (data := self._units.lookup("sprite", name))}

    @derived
    def _samples(self) -> Samples:
        return Samples(self._pack(), self._assigned())

    @compared
    def _misfits(self, path: str) -> list[Problem]:
        document = self._units.documents[path]
        findings = check_fit(
            self._pack(), self._samples(), kind_of(path).name, document.data, self._icon_widths()
        )
        return list(map(document.problem, findings))

    @compared
    def _fit_problems(self) -> list[Problem]:
        paths = *self._units.of_kind("screen"), *self._units.of_kind("timeline")
        return [each for path in paths for each in self._misfits(path)]

    # Translations of dialogue

    @derived
    def _file(self, path: str) -> Record:
        return self._units.dialogue().files[name_of(path)]

    @derived
    def _sources(self, path: str) -> list[Source]:
        return sources_of({name_of(path): self._file(path)})

    @compared
    def _ids(self, path: str) -> list[str]:
        return [each.id for each in self._sources(path)]

    @compared
    def _default_language(self) -> str:
        return default_language(self._pack())

    @derived
    def _column(self, path: str, field: str) -> dict[str, str]:
        return self._units.data(path)[field]

    @compared
    def _translated(self, path: str, locale: str, field: str) -> list[str | None]:
        """The part of a column that is about one file."""
        return list(map(self._column(locale, field).get, self._ids(path)))

    @derived
    def _suspects(self, path: str, locale: str) -> list[Source]:
        def part(field: str) -> dict[str, str]:
            pairs = zip(self._ids(path), self._translated(path, locale, field), strict=True)
            return {key: each for key, each in pairs if each is not None}

        return suspects({"lines": part("lines"), "sources": part("sources")}, self._sources(path))

    @compared
    def _translated_ids(self, locale: str) -> list[str]:
        return list(self._column(locale, "lines"))

    @compared
    def _gone(self, locale: str) -> list[str]:
        ids = set(self._translated_ids(locale))
        return sorted(ids.difference(*map(self._ids, self._units.of_kind("dialogue")))) if ids else []

    @compared
    def _line_problems(self, code: str) -> list[Problem]:
        units, path = self._units, KINDS["locale"].path(code)
        locale, is_default = units.compiled(path), code == self._default_language()
        if is_default and not locale["lines"]:
            return []
        files = sorted(units.of_kind("dialogue"), key=name_of)
        sources = [each for file in files for each in self._suspects(file, path)]
        findings = check_lines(locale, sources, self._gone(path), is_default)
        return list(map(units.documents[path].problem, findings))
