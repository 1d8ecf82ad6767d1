"""Work in the background that needs runs, which it gets from a cache or from the workers."""

from collections import OrderedDict
from collections.abc import Callable, Generator, Hashable, Sequence
from queue import SimpleQueue
from threading import Event, Lock, RLock, Thread
from typing import Generic, TypeAlias, TypeVar

from workbench.balance.pool import Pool, Task
from workbench.balance.runs import Fault, Run

T = TypeVar("T")
Changed = Callable[[], None]
_KEPT_RUNS = 5000


class Cache:
    """The runs that were used last. They come from workers, so there is no call for `lru_cache` to wrap."""

    def __init__(self) -> None:
        self._runs = OrderedDict[Hashable, Run]()
        self._lock = Lock()

    @staticmethod
    def _key(task: Task) -> Hashable:
        return task.inputs.digest, task.question, task.seed, task.waves

    def get(self, task: Task) -> Run | None:
        with self._lock:
            if run := self._runs.get(self._key(task)):
                self._runs.move_to_end(self._key(task))
            return run

    def put(self, task: Task, run: Run) -> None:
        with self._lock:
            self._runs[self._key(task)] = run
            if len(self._runs) > _KEPT_RUNS:
                self._runs.popitem(last=False)


class Step(Generic[T]):
    """Some runs that a plan needs next, and what to show while they come in."""

    def __init__(
        self,
        tasks: Sequence[Task],
        span: tuple[float, float] = (0, 1),
        so_far: Callable[[list[Run | None]], T] | None = None,
    ) -> None:
        self.tasks, self.span, self.so_far = tasks, span, so_far


Plan: TypeAlias = Generator[Step[T], list[Run], T]
"""It is sent the runs of each step that it yields, and returns the job's result."""


class Job(Generic[T]):
    def __init__(
        self, pool: Pool, cache: Cache, rank: int, plan: Plan[T], blank: T, changed: Changed | None
    ) -> None:
        self.result = blank
        """Immutable, and replaced as runs come in."""
        self.progress = 0.0  # from 0 to 1
        self.done = False
        self.played = 0  # runs that were not in the cache
        self._pool, self._cache, self._rank, self._plan = pool, cache, rank, plan
        self._changed: Changed | None = None
        self._lock, self._over = RLock(), Event()
        self._inbox = SimpleQueue[tuple[Task, Run | None] | None]()
        if not (step := self._next(None)):
            return
        runs = [cache.get(task) for task in step.tasks]
        if step.so_far and all(runs):  # such a step is a plan's last
            self._next(runs)
            return
        self._show(step, runs)
        self._changed = changed
        Thread(target=self._work, args=[step], daemon=True).start()

    def cancel(self) -> None:
        with self._lock:
            self._changed = None
            self._over.set()
            self._pool.drop(self._deliver)
        self._inbox.put(None)

    def wait(self) -> T:
        """Until it is done or cancelled."""
        self._over.wait()
        return self.result

    def _deliver(self, task: Task, run: Run | None) -> None:
        if run:
            self._cache.put(task, run)
        self._inbox.put((task, run))

    def _next(self, runs: Sequence[Run | None] | None) -> Step[T] | None:
        try:
            return next(self._plan) if runs is None else self._plan.send([run for run in runs if run])
        except StopIteration as end:
            self.result, self.progress, self.done = end.value, 1.0, True
            self._tell()
            self._over.set()
            return None

    def _work(self, step: Step[T] | None) -> None:
        try:
            while step and (runs := self._gather(step)) is not None:
                step = self._next(runs)
        finally:
            self._over.set()

    def _gather(self, step: Step[T]) -> list[Run | None] | None:
        runs = [self._cache.get(task) for task in step.tasks]
        places = {id(task): index for index, task in enumerate(step.tasks) if not runs[index]}
        with self._lock:
            if self._over.is_set():
                return None
            self._pool.submit([step.tasks[index] for index in places.values()], self._deliver, self._rank)
        while places:
            if not (answer := self._inbox.get()):
                return None
            task, run = answer
            lost = Fault(
                ("battle", task.question.battle), "The process that played this battle kept stopping."
            )
            runs[places.pop(id(task))] = run or Run(task.seed, fault=lost)
            self.played += 1
            if self._inbox.empty():
                self._show(step, runs)
        return runs

    def _show(self, step: Step[T], runs: list[Run | None]) -> None:
        start, end = step.span
        self.progress = start + (end - start) * sum(map(bool, runs)) / max(1, len(runs))
        if step.so_far:
            self.result = step.so_far(runs)
        self._tell()

    def _tell(self) -> None:
        with self._lock:
            if self._changed:
                self._changed()
