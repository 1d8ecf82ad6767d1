"""`playbench import`."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from engine.content.kinds import kind_of
from engine.content.problems import ContentError
from engine.core.data import GameError
from engine.hosts.files import readable
from workbench import importers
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
