"""Pieces of documents on the clipboard, as JSON under a type of their own."""

import json
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication


def copy_json(mime: str, value: Any) -> None:
    content = QMimeData()
    content.setData(mime, json.dumps(value).encode())
    QGuiApplication.clipboard().setMimeData(content)


def pasted_json(mime: str) -> Any:
    """None if the clipboard holds something else."""
    content = QGuiApplication.clipboard().mimeData()
    try:
        return json.loads(bytes(content.data(mime).data())) if content else None
    except ValueError:
        return None
