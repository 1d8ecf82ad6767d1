"""Worker processes, and the runs that wait for them. No call here waits for a worker.

The standard library's pools cannot rank tasks, interrupt one, or send a worker only the documents that it lacks.
"""

import heapq
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from queue import SimpleQueue
from threading import RLock, Thread
from typing import Any, Protocol

from engine.core.pack import Pack
from workbench.balance.inputs import Inputs, Part
from workbench.balance.playing import play
from workbench.balance.runs import Order, Question
from workbench.balance.runs import Work as Work

_TRIES = 3
_WARM = 8


def _play(question: Question, seed: int, waves: int, pack: Pack, interrupted: Callable[[], bool]) -> object:
    return play(pack, question, seed, waves, interrupted)


@dataclass(frozen=True)
class Task:
    inputs: Inputs
    question: Question
    seed: int
    waves: int = 0  # after how many to stop, or 0 to play to the end

    @property
    def parts(self) -> Mapping[tuple[str, str], Part]:
        return self.inputs.parts

    @property
    def work(self) -> Work:
        return partial(_play, self.question, self.seed, self.waves)


class Errand(Protocol):
    """Any work for a worker, and the documents of the pack that it is done on."""

    @property
    def parts(self) -> Mapping[tuple[str, str], Part]: ...

    @property
    def work(self) -> Work: ...


Deliver = Callable[[Any, Any], None]
"""It gets a task and its result, which is None if every worker died of it."""


@dataclass
class _Ticket:
    task: Errand
    deliver: Deliver
    tries: int = 0
    wanted: bool = True


class _Worker:
    """It ends when its standard input does, so it cannot outlive this process."""

    def __init__(self, niceness: int, answered: "Callable[[_Worker, object, bool], None]") -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "workbench.balance.worker", str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            process_group=0,  # Ctrl+C is for this process alone
        )
        self.ticket: _Ticket | None = None
        self._has: dict[tuple[str, str], bytes] = {}
        self._outbox = SimpleQueue[Order | bool]()
        Thread(target=self._write, daemon=True).start()
        Thread(target=self._read, args=[answered], daemon=True).start()

    def give(self, ticket: _Ticket) -> None:
        self.ticket, task = ticket, ticket.task
        parts = {key: part.content for key, part in task.parts.items()}
        news = {key: None if self._has.get(key) == content else content for key, content in parts.items()}
        self._has = parts
        self._outbox.put(Order(news, task.work))

    def interrupt(self) -> None:
        self._outbox.put(True)

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            while message := self._outbox.get():
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self, answered: "Callable[[_Worker, object, bool], None]") -> None:
        assert self.process.stdout
        with suppress(EOFError, pickle.UnpicklingError), self.process.stdout as pipe:
            while True:
                answered(self, pickle.load(pipe), True)
        self._outbox.put(False)
        self.process.kill()
        self.process.wait()
        answered(self, None, False)


class Pool:
    def __init__(self, size: int, niceness: int) -> None:
        self._size, self._niceness = size, niceness
        self._lock = RLock()
        self._workers: list[_Worker] = []
        self._waiting: list[tuple[int, int, _Ticket]] = []
        self._numbers = count()

    @property
    def process_ids(self) -> list[int]:
        with self._lock:
            return [worker.process.pid for worker in self._workers]

    def warm_up(self) -> None:
        with self._lock:
            while len(self._workers) < min(self._size, _WARM):
                self._workers.append(_Worker(self._niceness, self._answered))

    def submit(self, tasks: Iterable[Errand], deliver: Deliver, rank: int) -> None:
        """The lowest rank goes first."""
        with self._lock:
            for task in tasks:
                heapq.heappush(self._waiting, (rank, next(self._numbers), _Ticket(task, deliver)))
            self._dispatch()

    def drop(self, deliver: Deliver) -> None:
        """Give up all that was submitted for it, even in the middle of a run."""
        with self._lock:
            self._waiting = sorted(each for each in self._waiting if each[2].deliver != deliver)
            for worker in self._workers:
                if worker.ticket and worker.ticket.deliver == deliver:
                    worker.ticket.wanted = False
                    worker.interrupt()

    def close(self) -> None:
        with self._lock:
            workers, self._workers, self._waiting, self._size = self._workers, [], [], 0
        for worker in workers:
            worker.process.kill()
            worker.process.wait()

    def _dispatch(self) -> None:
        while self._waiting:
            worker = next((each for each in self._workers if not each.ticket), None)
            if not worker and len(self._workers) >= self._size:
                return
            ticket = heapq.heappop(self._waiting)[2]
            try:
                if not worker:
                    self._workers.append(worker := _Worker(self._niceness, self._answered))
                worker.give(ticket)
            except OSError:  # the system has no room for another process
                ticket.deliver(ticket.task, None)

    def _answered(self, worker: _Worker, run: object, alive: bool) -> None:
        with self._lock:
            if worker not in self._workers:
                return
            ticket, worker.ticket = worker.ticket, None
            if not alive:
                self._workers.remove(worker)
            if ticket and ticket.wanted:
                ticket.tries += 1
                if run or ticket.tries == _TRIES:
                    ticket.deliver(ticket.task, run)
                else:
                    heapq.heappush(self._waiting, (-1, next(self._numbers), ticket))
            self._dispatch()
