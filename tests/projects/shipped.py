"""The playtests that the samples and templates ship: reading one as a replay, and recording one anew."""

from engine.content.build import build_folder
from workbench.model.templates import templates
from workbench.playtests import recording, replays
from workbench.playtests.judge import judge


def replay(game, name="finish"):
    return replays(templates()[game].folder)[name]


def replay_file(folder, game, name="finish"):
    """For `--replay`."""
    (file := folder / f"{game} {name}.json").write_text(replay(game, name).to_text(), encoding="utf-8")
    return file


def variable(name, value, op="=="):
    return {"type": "variable", "variable": name, "op": op, "value": value}


def keep(game, name, run, about, *expect):
    """An expectation that is text is of the scene."""
    folder = templates()[game].folder
    expect = [{"type": "scene", "scene": each} if isinstance(each, str) else each for each in expect]
    document = recording.draft(pack := build_folder(folder), name, run, expect, about)
    verdict = judge(document.data, pack)
    if not verdict.passed:
        raise SystemExit(f"{game}, {name}: {verdict.failures[0].message}")
    recording.write(folder, recording.edited(document, recording.acceptance(document, verdict)))
    print(f"{game}, {name}: {len(run)} ticks")
