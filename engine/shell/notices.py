"""Notifications. One at a time slides in, stays long enough to read, and slides out."""

from dataclasses import dataclass

_SLIDE = 0.18  # seconds
_MOST = 12
_HASTE = 3  # while others wait, or the last would come long after its key


@dataclass
class Notice:
    text: str
    topic: str
    alarming: bool
    age: float = 0.0

    @property
    def life(self) -> float:
        return 2 * _SLIDE + 1 + len(self.text) * (0.07 if self.alarming else 0.03)

    @property
    def shown(self) -> float:
        """How far in it has slid, from 0 to 1."""
        return max(0, min(self.age / _SLIDE, 1, (self.life - self.age) / _SLIDE))


class Notices:
    def __init__(self) -> None:
        self.queue: list[Notice] = []

    def add(self, text: str, topic: str = "", alarming: bool = False) -> None:
        """It takes the place of one on the same topic, so pressing a key five times does not queue five."""
        for notice in self.queue:
            if notice.topic == (topic or text):
                notice.age, notice.text = notice.shown * _SLIDE, text
                return
        if len(self.queue) < _MOST or alarming:
            self.queue.append(Notice(text, topic or text, alarming))

    def advance(self, seconds: float) -> None:
        if self.queue:
            first, *waiting = self.queue
            first.age += seconds * (_HASTE if waiting and not first.alarming else 1)
            if first.age >= first.life:
                del self.queue[0]
