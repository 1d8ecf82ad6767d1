"""A worker process. It reads pickled orders, and answers each with its result, or with None if it was interrupted."""

import os
import pickle
import sys
from collections import defaultdict
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import BinaryIO

from engine.core.data import Record
from engine.core.pack import Pack
from workbench.balance import pool  # noqa: F401 (loaded before the first order, which is then begun at once)
from workbench.balance.runs import Order
from workbench.processes import take_input, work_quietly


def _listen(pipe: BinaryIO, orders: SimpleQueue[tuple[Order, Event]]) -> None:
    """Anything but an order interrupts the last one."""
    interrupted = Event()
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            if isinstance(message := pickle.load(pipe), Order):
                orders.put((message, interrupted := Event()))
            else:
                interrupted.set()
    os._exit(0)


def _followed(pack: Pack, order: Order) -> Pack:
    held = {(kind, name) for kind, documents in pack.content.items() for name in documents}
    if held == order.documents.keys() and not any(order.documents.values()):
        return pack
    content: dict[str, dict[str, Record]] = defaultdict(dict)
    for (kind, name), pickled in order.documents.items():
        content[kind][name] = pickle.loads(pickled) if pickled else pack[kind][name]
    return Pack(content)


def main(niceness: int) -> None:
    work_quietly(niceness)
    orders, pack = SimpleQueue[tuple[Order, Event]](), Pack({})
    Thread(target=_listen, args=[take_input(), orders], daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            order, interrupted = orders.get()
            pack = _followed(pack, order)
            pickle.dump(order.work(pack, interrupted.is_set), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
