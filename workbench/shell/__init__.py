"""The main window, which puts the panels together."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide replaces `__import__` to serve `from __feature__ import …`, which nothing here uses,
# and its own reads the source of every module that is loaded.
builtins.__import__ = builtins.__orig_import__  # type: ignore[attr-defined]
