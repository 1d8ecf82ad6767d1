"""Worker processes that are each given a whole game, and a playtest or a monkey to play on it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

from engine.core.pack import Pack
from workbench.balance.inputs import Part, parts_of
from workbench.balance.pool import Pool, Work
from workbench.processes import cores


@dataclass(frozen=True, eq=False)
class Job:
    parts: dict[tuple[str, str], Part]
    work: Work
    number: int


class Crew:
    def __init__(self, niceness: int) -> None:
        self.pool = Pool(cores(), niceness)
        self._parts: dict[tuple[str, str], Part] = {}

    def submit(
        self, pack: Pack, works: Sequence[Work], deliver: Callable[[Job, Any], None], rank: int = 0
    ) -> list[Job]:
        """`deliver` is called on another thread, with None for work that every worker died of."""
        self._parts = parts_of(pack, self._parts)
        jobs = [Job(self._parts, work, number) for number, work in enumerate(works)]
        self.pool.submit(jobs, deliver, rank)
        return jobs

    def results(self, pack: Pack, works: Sequence[Work]) -> Iterator[tuple[int, Any]]:
        """Each with the number of its work, as soon as it is done."""
        done = SimpleQueue[tuple[int, Any]]()
        for _ in self.submit(pack, works, lambda job, result: done.put((job.number, result))):
            yield done.get()

    def close(self) -> None:
        self.pool.close()
