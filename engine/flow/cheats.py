"""Cheat codes. They are recognised before input is recorded, so a replay holds the code and needs no layout."""

from collections import deque
from collections.abc import Iterable, Mapping

from engine.core.data import GameError
from engine.core.input import Stroke
from engine.core.keys import LABELS
from engine.core.pack import Pack
from engine.flow.route import flow_of
from engine.rules.runner import Runner

MAX_LENGTH = 32
_SHIFTED = dict(zip("`1234567890-=[]\\;',./", '~!@#$%^&*()_+{}|:"<>?', strict=True))  # on a US keyboard


class Speller:
    """A key counts as what it typed, as what the player's layout calls it, and as what a US keyboard does."""

    def __init__(self) -> None:
        self._recent: deque[set[str]] = deque(maxlen=MAX_LENGTH)

    def code(self, strokes: Iterable[Stroke], labels: Mapping[str, str], pack: Pack) -> str:
        """The code that one of these strokes completes, if any."""
        found = ""
        for key, typed in strokes:
            us = " " if key == "Space" else LABELS.get(key, "")
            meanings = typed, labels.get(key, ""), us, _SHIFTED.get(us, "")
            self._recent.append({each.lower() for each in meanings})
            if text := next(filter(self._ends_with, (each["text"] for each in flow_of(pack)["cheats"])), ""):
                found = text
                self._recent.clear()
        return found

    def _ends_with(self, text: str) -> bool:
        pairs = zip(reversed(text), reversed(self._recent), strict=False)
        return 1 < len(text) <= len(self._recent) and all(letter.lower() in keys for letter, keys in pairs)


def run_cheat(runner: Runner, text: str) -> None:
    pack, title = runner.game.pack, f"cheat “{text}”"
    for number, cheat in enumerate(flow_of(pack)["cheats"]):
        try:
            wanted = cheat["text"] == text and runner.script.holds(cheat["if"], runner.call())
        except ValueError as error:
            raise GameError(f"The {title} cannot go on: {error}") from None
        if wanted:
            runner.run(("flow", pack.game["flow"], "cheats", number, "do"), runner.call(), title)
            return
