"""Keeps a fault in an event handler from ending the process.

PySide 6.8 reads the arguments of an exception that leaves an overridden method. Python 3.11 makes the
exception object only once something catches it, and PySide crashes on one that is not made yet.
"""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any

from PySide6.QtCore import QObject


def guard_handlers(base: type[QObject] = QObject) -> None:
    """Those of every workbench class that is imported by now."""
    for each in base.__subclasses__():
        for name, method in list(vars(each).items()) if each.__module__.startswith("workbench.") else ():
            is_handler = name.endswith("Event") or name in ("event", "eventFilter")
            if is_handler and isinstance(method, FunctionType) and not hasattr(method, "__wrapped__"):
                setattr(each, name, _catching(method))
        guard_handlers(each)


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def handler(*arguments: Any) -> Any:
        try:
            return method(*arguments)
        except Exception:  # catching it is what makes it
            raise

    return handler
