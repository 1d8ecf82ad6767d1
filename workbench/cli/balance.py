"""`playbench balance`: bots play battles, on all cores."""

import json
import unicodedata
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from engine.content.build import Builder
from engine.content.document import Document
from engine.content.folder import read_folder
from engine.content.problems import ContentError, suggest
from engine.core.data import GameError
from engine.hosts.commands import UsageError, count
from engine.hosts.files import readable, write_whole
from engine.scenes.battle.bots.skills import NOBODY, SKILLS
from engine.scenes.battle.waves import attack_of
from workbench.balance import report
from workbench.balance.forecaster import Forecaster
from workbench.balance.inputs import data_of, pairs_of
from workbench.balance.runs import Question

_MOST_SEEDS = 1000


@dataclass(frozen=True)
class _Folder:
    documents: dict[str, Document]
    builder: Builder


def _seeds(text: str) -> int:
    if not 1 <= count(text) <= _MOST_SEEDS:
        raise ArgumentTypeError(f"it must be from 1 to {_MOST_SEEDS:,}")
    return int(text)


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--map", metavar="ID", help="one battle, by its name (default: all)")
    parser.add_argument("--side", metavar="ID", help="one side (default: all)")
    parser.add_argument("--hard", action="store_true", help="play in hard mode")
    parser.add_argument("--seeds", metavar="N", type=_seeds, default=1, help="runs of each (default: 1)")
    parser.add_argument(
        "--skill", choices=[*SKILLS, NOBODY], action="append", help="the bot; may be repeated (default: good)"
    )
    parser.add_argument("--csv", metavar="FILE", type=Path, help="also write a row for each run")


def _chosen(given: str | None, names: list[str], noun: str) -> list[str]:
    if given is None:
        return names
    if (name := unicodedata.normalize("NFC", readable(given))) not in names:
        hint = suggest(name, names) or f" Choose from {', '.join(dict.fromkeys(names))}."
        raise UsageError(f"There is no {noun} “{name}”.{hint}")
    return [name]


def _is_attacked(folder: _Folder, name: str, side: str) -> bool:
    battle = data_of(folder.documents, "battle", name)
    combat = battle and data_of(folder.documents, "combat", battle["combat"])
    return any(
        each["name"] == side and attack_of(battle, each["against"]) for each in (combat or {})["sides"]
    )


def _pairs(folder: _Folder, options: Namespace) -> list[tuple[str, str]]:
    """A side whose army does not attack a battle is left out, unless that leaves nothing."""
    if not (names := folder.builder.names("battle")):
        raise GameError("The project has no battles to play.")
    pairs = pairs_of(folder.documents, _chosen(options.map, names, "battle"))
    sides = _chosen(options.side, [side for _, side in pairs], "side")
    pairs = [pair for pair in pairs if pair[1] in sides]
    return [pair for pair in pairs if _is_attacked(folder, *pair)] or pairs


def balance(options: Namespace) -> None:
    began = perf_counter()
    with closing(Forecaster(niceness=0)) as forecaster:
        forecaster.warm_up()
        documents, listing = read_folder(options.project)
        folder = _Folder(documents, Builder(documents))
        if errors := folder.builder.errors(listing.strays):
            raise ContentError(errors)
        skills = dict.fromkeys(options.skill or ["good"])
        questions = [
            Question(*pair, options.hard, skill) for pair in _pairs(folder, options) for skill in skills
        ]
        forecasts = forecaster.forecasts(folder, questions, range(options.seeds)).wait()
    if problems := list(dict.fromkeys(problem for each in forecasts for problem in each.problems)):
        raise ContentError(problems)
    seconds = round(perf_counter() - began, 3)
    if options.csv:
        write_whole(options.csv, report.as_csv(forecasts))
    if options.json:
        figures = {"battles": report.battles(forecasts), "forecasts": list(map(report.summary, forecasts))}
        unused = [{"side": each.side, "tower": each.label} for each in report.unused(forecasts)]
        print(json.dumps(figures | {"unused": unused, "seconds": seconds}))
    else:
        print(readable(report.table(forecasts)))
