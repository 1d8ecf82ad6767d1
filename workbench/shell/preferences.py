"""What the workbench remembers for a designer. None of it is ever stored in a project."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

import platformdirs
from PySide6.QtCore import QSettings

from engine.content.kinds import GAME

_MOST_RECENT = 12


class Preferences:
    def __init__(self) -> None:
        file = platformdirs.user_config_path("playbench") / "workbench.ini"
        self._settings = QSettings(str(file), QSettings.Format.IniFormat)

    def _key(self, name: str, project: Path | None) -> str:
        return f"{hashlib.sha256(os.fsencode(project)).hexdigest()[:16]}/{name}" if project else name

    def get(self, name: str, default: Any, project: Path | None = None) -> Any:
        """What is stored, if it is readable and of the default's type."""
        try:
            value = json.loads(str(self._settings.value(self._key(name, project))))
        except ValueError:
            return default
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: Any, project: Path | None = None) -> None:
        self._settings.setValue(self._key(name, project), json.dumps(value))
        self._settings.sync()

    def recent(self) -> list[Path]:
        return [Path(each) for each in self.get("recent", []) if (Path(each) / GAME).exists()]

    def opened(self, project: Path) -> None:
        others = [each for each in self.get("recent", []) if each != str(project)]
        self.set("recent", [str(project), *others][:_MOST_RECENT])

    def home(self) -> Path:
        """Where a new project goes unless the designer says otherwise: beside the last one."""
        writable = (each.parent for each in self.recent() if os.access(each.parent, os.W_OK))
        return next(writable, platformdirs.user_documents_path() / "Playbench")
