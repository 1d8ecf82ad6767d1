"""Checking and proving a generated story, in milliseconds of CPU time."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from time import process_time

from engine.content.build import Builder
from engine.content.folder import read_folder
from workbench.proof import prove


def spent(work):
    start = process_time()
    return work(), (process_time() - start) * 1000


def edits(documents, builder):
    """A line of each of some files becomes a jump to nowhere."""
    for path in [each for each in documents if each.endswith(".yarn")][:9]:
        whole, lines = documents[path], documents[path].data["lines"]
        documents[path] = replace(
            whole, data=whole.data | {"lines": [*lines[:2], "<<jump Nowhere>>", *lines[2:]]}
        )
        problems, took = spent(builder.problems)
        assert [(each.file, each.line) for each in problems if each.severity == "error"] == [(path, 3)]
        documents[path] = whole
        builder.problems()
        yield took


def main(folder, what):
    documents = read_folder(Path(folder))[0]
    builder = Builder(documents)
    assert not [each for each in builder.problems() if each.severity == "error"]
    if what == "edit":
        return {"edit": list(edits(documents, builder))}
    proof, took = spent(lambda: prove(builder))
    assert proof.verdict == what, proof.verdict
    return {"proof": [took], "unproven": [sum(each.kind == "unproven" for each in proof.flaws)]}


print(json.dumps(main(*sys.argv[1:])))
