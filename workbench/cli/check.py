"""`playbench check`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.content.build import Builder
from engine.content.folder import read_folder
from engine.content.problems import ContentError, Problem
from engine.core.data import Record
from engine.hosts import commands
from engine.hosts.files import readable, write_whole
from workbench.cli.actions import as_json
from workbench.proof import has_story, prove
from workbench.proof.results import SUMMARIES, Proof, Way


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--walkthrough",
        metavar="FILE",
        type=Path,
        help="print a sound story's walkthrough, and write it as a replay",
    )
    parser.add_argument(
        "--effort",
        metavar="N",
        type=commands.count,
        default=1,
        help="multiply the bound of a story's proof; 0 skips it",
    )


def _numbered(way: Way | None) -> list[str]:
    return [f"  {number:3}. {step}" for number, step in enumerate(way.steps if way else (), 1)]


def _write(proof: Proof | None, file: Path) -> str:
    """Why it was not written, if it was not."""
    if not (proof and (way := proof.walkthrough)):
        return "there is no story that is proved to have an ending"
    if not (way.replay and way.whole):
        return "it leads through a scene that takes a player" if way.replay else "no seed let it be played"
    write_whole(file, way.replay.to_text().encode())
    return ""


def check(options: Namespace) -> int:
    proof, ways = None, dict[Problem, Way | None]()
    try:
        documents, listing = read_folder(options.project)
        builder = Builder(documents)
        problems = builder.problems() + listing.strays
        if options.effort and has_story(documents) and all(each.severity != "error" for each in problems):
            proof = prove(builder, bool(options.walkthrough), options.effort)
            ways = {flaw.problem(documents): flaw.way for flaw in proof.flaws}
            problems = sorted(
                [*problems, *ways], key=lambda each: (each.severity != "error", each.file, each.line)
            )
    except ContentError as error:
        problems = error.problems
    unwritten = _write(proof, options.walkthrough) if options.walkthrough else ""
    if options.json:
        steps = [
            {"steps": way.steps, "shortest": way.shortest} if (way := ways.get(each)) else {}
            for each in problems
        ]
        found: Record = {
            "problems": [each | more for each, more in zip(as_json(problems), steps, strict=True)]
        }
        if proof and options.walkthrough:
            found["proof"] = {
                "verdict": proof.verdict,
                "walkthrough": proof.walkthrough and proof.walkthrough.steps,
            }
        print(
            json.dumps(found | ({"error": f"No walkthrough was written: {unwritten}."} if unwritten else {}))
        )
    else:
        lines = [line for each in problems for line in (str(each), *_numbered(ways.get(each)))] or [
            "No problems."
        ]
        if proof:
            lines += [
                SUMMARIES[proof.verdict],
                *_numbered(proof.walkthrough if options.walkthrough else None),
            ]
        print(readable("\n".join(lines + [f"No walkthrough was written: {unwritten}."] * bool(unwritten))))
    return int(bool(unwritten) or any(problem.severity == "error" for problem in problems))
