"""`playbench import` and `playbench extract`."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from engine.content.kinds import kind_of
from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.hosts.commands import UsageError
from engine.hosts.files import readable, write_whole
from workbench import importers
from workbench.cli.actions import Reader
from workbench.importers.download import is_address
from workbench.model.project import Project
from workbench.model.store import SaveError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources", metavar="FILE", nargs="+", help="a file, or the HTTPS address of a story archive"
    )
    parser.add_argument("--palette", action="store_true", help="take each picture's colours as a palette")


def import_files(options: Namespace) -> None:
    with closing(Project(options.project)) as project:
        try:
            sources = [each if is_address(each) else Path(each) for each in options.sources]
            report = importers.bring(project, sources, importers.PALETTE * options.palette)
            project.save(pictures=False)
        except importers.ImportFailure as error:
            raise ContentError([error.problem]) from None
        except SaveError as error:
            raise GameError(f"Nothing was imported. {error}") from None
    documents = [{"kind": kind_of(path).name, "path": path} for path in report.documents]
    text = "\n".join([*report.documents, *(f"note: {each}" for each in report.notes)])
    print(json.dumps({"documents": documents, "notes": report.notes}) if options.json else readable(text))


def add_extract_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "document", metavar="DOCUMENT", help="a language, towers, an army, a battle or a table"
    )
    parser.add_argument(
        "--out", metavar="FILE", type=Path, required=True, help="a .csv, or for a language, a .po"
    )


def extract(options: Namespace) -> None:
    """Lines of dialogue that have no id yet get one first, which is saved."""
    from workbench.importers import exchange  # `import` seldom needs it

    document, suffix = Reader(options.project).named(options.document), options.out.suffix.lower()
    if suffix not in exchange.FORMATS.get(document.kind.name, ()):
        raise UsageError(
            "A language can be written as .po or .csv, and towers, an army, a battle or a table as .csv."
        )
    with closing(Project(options.project)) as project:
        if document.kind.name == "locale" and (ids := project.upkeep.missing_ids(project.documents)):
            project.edit("Add line ids", ids)
            try:
                project.save(pictures=False)
            except SaveError as error:
                raise GameError(f"Lines need ids first, and those cannot be saved. {error}") from None
        write_whole(options.out, exchange.written(project, document, suffix))
    print(json.dumps({"path": readable(options.out)}) if options.json else readable(f"Wrote {options.out}"))
