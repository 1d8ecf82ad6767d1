"""The command line in this process, and the corpus."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path

from workbench.cli import main

CORPUS = Path(__file__).parents[4] / "shared" / "corpus"
CASES = json.loads((CORPUS / "cases.json").read_text("utf-8")) if CORPUS.is_dir() else []


def run(*arguments, code=0):
    with redirect_stdout(out := io.StringIO()):
        assert main([*map(str, arguments), "--json"]) == code, out.getvalue()
    return json.loads(out.getvalue())


def brought(folder, file, content=None, *options):
    """The facts of the file's main document, and the notes."""
    if content is not None:
        file.write_bytes(content.encode() if isinstance(content, str) else content)
    report = run("import", folder, file, *options)
    return run("show", folder, report["documents"][0]["path"]), report["notes"]


def refused(folder, file, content):
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    [problem] = run("import", folder, file, code=1)["problems"]
    assert problem["file"] == file.name
    return problem["line"], problem["message"]
