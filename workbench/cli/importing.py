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
from workbench.model.edits import EditError, Replace
from workbench.model.project import Project
from workbench.model.store import SaveError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "sources", metavar="FILE", nargs="+", help="a file, or the HTTPS address of a story archive"
    )


def import_files(options: Namespace) -> None:
    with closing(Project(options.project)) as project:
        try:
            sources = (each if is_address(each) else Path(each) for each in options.sources)
            edits = importers.creations(
                project, [draft for each in sources for draft in importers.read(each)]
            )
            project.edit("Import", edits)
            project.save(pictures=False)
        except importers.ImportFailure as error:
            raise ContentError([error.problem]) from None
        except (EditError, SaveError) as error:
            raise GameError(f"Nothing was imported. {error}") from None
    paths = [each.document for each in edits if isinstance(each, Replace)]
    documents = [{"kind": kind_of(path).name, "path": path} for path in paths]
    print(json.dumps({"documents": documents}) if options.json else readable("\n".join(paths)))
