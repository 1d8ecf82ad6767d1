"""`playbench test` and `playbench monkey`."""

import json
import unicodedata
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from engine.content.build import Builder
from engine.content.document import Document
from engine.content.folder import file_of, read_folder
from engine.content.kinds.playtest import KIND, PlaytestError, replay_of
from engine.content.names import free_name
from engine.content.problems import suggest
from engine.core.data import TICKS_PER_SECOND, GameError, Record
from engine.core.game import scene_named
from engine.hosts.commands import UsageError, count
from engine.hosts.files import readable, write_whole
from workbench.playtests import hunt, recording
from workbench.playtests.crew import Crew
from workbench.playtests.judge import LOST, Verdict, judge, moment, unreadable

_MOST_MONKEYS = 10_000


def add_test_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("names", metavar="NAME", nargs="*", help="only these playtests (default: all)")
    add("--accept", action="store_true", help="make what they do now the recording and the expectations")
    add(
        "--replays",
        metavar="DIR",
        type=Path,
        help="also write each as a replay, for `run` or an exported game",
    )


def _chosen(documents: dict[str, Document], names: list[str]) -> list[Document]:
    known = {each.name: each for each in documents.values() if each.kind is KIND}
    wanted = dict.fromkeys(unicodedata.normalize("NFC", readable(name)) for name in names)
    for name in (each for each in wanted if each not in known):
        raise UsageError(f"There is no playtest “{name}”.{suggest(name, list(known))}")
    return [known[name] for name in wanted or known]


def _report(document: Document, verdict: Verdict, accepted: bool) -> Record:
    report: Record = {"name": document.name, "passed": verdict.passed or accepted, "ticks": verdict.ticks}
    failures = [
        {"file": document.path, "line": each.line_in(document), "tick": each.tick, "message": each.message}
        for each in verdict.failures
    ]
    departure = verdict.departure and {"tick": verdict.departure.tick, "message": verdict.departure.what}
    more = {"failures": failures, "departure": departure, "accepted": accepted}
    return report | {name: each for name, each in more.items() if each}


def _lines(report: Record) -> str:
    mark = "accepted" if "accepted" in report else "passed" if report["passed"] else "FAILED"
    lines = [f"{mark}  {report['name']}"]
    for each in report.get("failures", ()):
        when = f"At {moment(each['tick'])}: " if each["tick"] else ""
        lines.append(f"  {each['file']}:{each['line']}: {when}{each['message']}")
    if left := report.get("departure"):
        lines.append(f"  It first departs from the recording at {moment(left['tick'])}: {left['message']}.")
    return readable("\n".join(lines))


def _write_replay(document: Document, folder: Path) -> None:
    with suppress(PlaytestError):  # it is about to fail, and say why
        write_whole(file_of(folder, f"{document.name}.json"), replay_of(document.data).to_text().encode())


def test(options: Namespace) -> int:
    with closing(Crew(niceness=0)) as crew:
        crew.pool.warm_up()
        documents, listing = read_folder(options.project)
        chosen = _chosen(documents, options.names)
        pack = Builder(documents, options.project).pack(listing.strays)
        reports = {each.name: _report(each, unreadable(each), False) for each in chosen if each.broken}
        playable = sorted(
            (each for each in chosen if not each.broken), key=lambda each: -len(each.data["inputs"])
        )
        for document in playable if options.replays else ():
            _write_replay(document, options.replays)
        for report in () if options.json else reports.values():
            print(_lines(report))
        for number, verdict in crew.results(pack, [partial(judge, each.data) for each in playable]):
            document, verdict = playable[number], verdict or LOST
            if accepted := bool(options.accept and verdict.has_news):
                recording.write(
                    options.project, recording.edited(document, recording.acceptance(document, verdict))
                )
            reports[document.name] = _report(document, verdict, accepted)
            if not options.json:
                print(_lines(reports[document.name]), flush=True)
    failed = sum(not each["passed"] for each in reports.values())
    if options.json:
        print(json.dumps({"playtests": [reports[each.name] for each in chosen]}))
    else:
        print(
            f"{len(chosen) - failed} passed, {failed} failed." if chosen else "The project has no playtests."
        )
    return int(bool(failed))


def _how_many(text: str) -> int:
    if not 1 <= count(text) <= _MOST_MONKEYS:
        raise ArgumentTypeError(f"it must be from 1 to {_MOST_MONKEYS:,}")
    return int(text)


def add_monkey_options(parser: ArgumentParser) -> None:
    add, seconds = parser.add_argument, hunt.TICKS // TICKS_PER_SECOND
    add("--seed", metavar="N", type=count, default=0, help="the same seed finds the same (default: 0)")
    add(
        "--monkeys",
        metavar="N",
        type=_how_many,
        help=f"default: one for each scene, and at least {hunt.MONKEYS}",
    )
    add(
        "--seconds",
        metavar="N",
        type=_how_many,
        default=seconds,
        help=f"of play for each (default: {seconds})",
    )
    add("--scene", metavar="ID", type=readable, default="", help="start them all in this scene")
    add("--no-save", action="store_true", help="write no playtests")


def _save(root: Path, documents: dict[str, Document], find: hunt.Find) -> str:
    taken = [each.name for each in documents.values() if each.kind is KIND]
    if (document := find.filed(documents, partial(free_name, taken=taken))).path not in documents:
        recording.write(root, documents.setdefault(document.path, document))
    return document.path


def monkey(options: Namespace) -> int:
    with closing(Crew(niceness=0)) as crew:
        crew.pool.warm_up()
        documents, listing = read_folder(options.project)
        pack = Builder(documents, options.project).pack(listing.strays)
        first = options.scene and scene_named(pack, unicodedata.normalize("NFC", options.scene))
        starts = hunt.starts(
            pack, options.seed, options.monkeys, f"{first.kind}:{first.scene}" if first else ""
        )
        works = [partial(hunt.hunt, each, options.seconds * TICKS_PER_SECOND) for each in starts]
        outings = [outing for _, outing in sorted(crew.results(pack, works), key=lambda each: each[0])]
    if not all(outings):
        raise GameError(LOST.failures[0].message)
    finds = [
        {"message": each.message, "ticks": each.ticks}
        | ({} if options.no_save else {"playtest": _save(options.project, documents, each)})
        for each in hunt.distinct(outings)
    ]
    ticks, scenes = (
        sum(each.ticks for each in outings),
        sorted({name for each in outings for name in each.scenes}),
    )
    if options.json:
        print(json.dumps({"finds": finds, "monkeys": len(outings), "ticks": ticks, "scenes": scenes}))
    else:
        lines = [
            ": ".join(filter(None, (str(each.get("playtest", "")), str(each["message"])))) for each in finds
        ]
        print(readable("\n".join([*lines, hunt.summary(outings)])))
    return int(bool(finds))
