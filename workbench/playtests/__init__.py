"""Playing playtests and judging them, and the monkey. None of it needs a window."""

from pathlib import Path

from engine.content.folder import read_folder
from engine.content.kinds.playtest import KIND, replay_of
from engine.content.problems import ContentError
from engine.core.replay import Replay


def replays(folder: Path) -> dict[str, Replay]:
    """Those of a project's playtests, by name. Any host can play them."""
    documents = [each for each in read_folder(folder)[0].values() if each.kind is KIND]
    if faults := [fault for each in documents for fault in each.faults]:
        raise ContentError(faults)
    return {each.name: replay_of(each.data) for each in documents}
