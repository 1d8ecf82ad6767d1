"""Renders pictures one after another, in a process that is there only while there is work."""

import os
import pickle
import sys
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, QProcess, QProcessEnvironment

from engine.content.pictures.order import Order
from engine.core.data import Pixels
from workbench.model import render_worker
from workbench.model.render_worker import HEADER
from workbench.widgets.basics import delayed

_LINGER_MS = 20_000


class Developer(QObject):
    def __init__(self, parent: QObject, done: Callable[[Order, Pixels | None], None]) -> None:
        """`done` gets None for an order that the process died of."""
        super().__init__(parent)
        self.order: Order | None = None
        self._done, self._answer = done, b""
        self._process: QProcess | None = None
        self._idle = delayed(self, _LINGER_MS, self.stop)

    def give(self, order: Order) -> None:
        self.order, self._answer = order, b""
        self._idle.stop()
        (self._process or self._start()).write(pickle.dumps(order.draw))

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONPATH", os.pathsep.join(sys.path))
        environment.insert("OPENBLAS_NUM_THREADS", "1")
        process.setProcessEnvironment(environment)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._died)
        process.start(sys.executable, ["-P", "-m", render_worker.__name__])
        return process

    def _read(self) -> None:
        assert self._process
        self._answer += self._process.readAllStandardOutput().data()
        if len(self._answer) >= HEADER.size:
            height, width = HEADER.unpack_from(self._answer)
            if len(self._answer) == HEADER.size + height * width * 4:
                self._idle.start()
                pixels = np.frombuffer(self._answer, np.uint8, offset=HEADER.size)
                self._finish(pixels.reshape(height, width, 4).copy())

    def _finish(self, pixels: Pixels | None) -> None:
        order, self.order = self.order, None
        if order:
            self._done(order, pixels)

    def _died(self) -> None:
        order = self.order
        self.stop()
        self.order = order
        self._finish(None)

    def stop(self) -> None:
        process, self._process, self.order = self._process, None, None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()
