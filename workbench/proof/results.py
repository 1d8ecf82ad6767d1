"""What a proof comes to. It is plain data, so that a worker process can send it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.content.document import Document
from engine.content.problems import Field, Finding, Problem, Severity
from engine.core.replay import Replay

Verdict = Literal["sound", "faulty", "unproven", "open"]
SUMMARIES: dict[Verdict, str] = {
    "sound": "Proved: whatever the player does, an ending remains.",
    "faulty": "The story cannot always be finished.",
    "unproven": "Not proved: part of the story could not be explored.",
    "open": "The story has no ending yet.",
}


class Where(NamedTuple):
    file: str
    field: Field = ()


@dataclass
class Way:
    """From a new game to somewhere."""

    steps: list[str]
    shortest: bool
    """Whether it is known that no way has fewer interactions, exits and scenes."""
    replay: Replay | None = None
    whole: bool = False
    """Whether the replay goes all the way. It stops where a battle or the like must be played."""


@dataclass
class Flaw:
    kind: Literal["unfinishable", "dead end", "endless", "fault", "unreachable", "unproven"]
    where: Where
    message: str
    way: Way | None = None

    @property
    def severity(self) -> Severity:
        return "warning" if self.kind in ("unreachable", "unproven") else "error"

    def problem(self, documents: Mapping[str, Document]) -> Problem:
        file, field = self.where
        return documents[file].problem(Finding(field, self.message, self.severity))


@dataclass
class Proof:
    verdict: Verdict = "unproven"
    flaws: list[Flaw] = field(default_factory=list)
    walkthrough: Way | None = None
