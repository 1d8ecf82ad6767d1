"""The only way in which an importer reads: one outside file, and the files that it names."""

import hashlib
import json
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from engine.content.folder import as_text
from engine.content.gltf.asset import json_number
from engine.content.limits import MAX_FILE_BYTES, MAX_NODES
from engine.content.names import fold
from engine.content.problems import Problem, ReadError
from engine.core.serial import json_fault
from workbench.model.edits import EditError

Watcher: TypeAlias = Callable[[float], None]
"""It is told what fraction of a file is done, and may raise to stop the work."""

MAX_FILES = 4096
MAX_TOTAL_BYTES = 8 * MAX_FILE_BYTES
_MAX_XML_DEPTH = 100


class ImportFailure(Exception):
    """A file cannot be imported. The message says which and why, for the designer."""

    def __init__(self, name: str, cause: str, line: int = 1) -> None:
        where = f"Line {line}: " if line > 1 and not cause.startswith("Line ") else ""
        super().__init__(f"{name} cannot be imported. {where}{cause}")
        self.problem = Problem(name, line, "error", f"It cannot be imported. {cause}")


@contextmanager
def failing(name: str) -> Iterator[None]:
    """Turns what is wrong with a file into an ImportFailure."""
    try:
        yield
    except (ReadError, EditError) as error:
        raise ImportFailure(name, str(error), error.line if isinstance(error, ReadError) else 1) from None


@dataclass
class Reading:
    """What the files of one import share."""

    watcher: Watcher = lambda fraction: None
    notes: list[str] = field(default_factory=list)
    contents: dict[Path, bytes] = field(default_factory=dict)
    tried: set[Path] = field(default_factory=set)
    """With those that could not be read, since mending one is a reason to try again."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def content_of(path: Path) -> bytes:
    """Raises ReadError unless it is an ordinary file within the limit."""
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise ReadError("It is not a file.")
        if facts.st_size > MAX_FILE_BYTES:
            raise ReadError(f"It is larger than the limit of {MAX_FILE_BYTES >> 20} MB.")
        return path.read_bytes()
    except OSError as error:
        raise ReadError(f"{error.strerror}.") from None


def _in_any_case(path: Path) -> Path:
    """Files that were named on Windows or macOS need not agree with the disk about case."""
    if os.path.lexists(path) or path == path.parent:
        return path
    folder = _in_any_case(path.parent)
    try:
        return next((each for each in sorted(folder.iterdir()) if fold(each.name) == fold(path.name)), path)
    except OSError:
        return path


class Outside:
    """A file that is being imported. All that is read through it is remembered as a source."""

    def __init__(self, path: Path, reading: Reading) -> None:
        self.path, self._reading = path, reading
        self.name, self.stem, self.suffix = as_text(path.name), as_text(path.stem), path.suffix.lower()
        reading.tried.add(path)
        if path not in reading.contents:
            if len(reading.contents) == MAX_FILES:
                raise ReadError(f"One import reads at most {MAX_FILES:,} files.")
            reading.contents[path] = content_of(path)
            if sum(map(len, reading.contents.values())) > MAX_TOTAL_BYTES:
                raise ReadError(f"One import reads at most {MAX_TOTAL_BYTES >> 20} MB.")
        self.content = reading.contents[path]

    def named(self, name: str, suffixes: tuple[str, ...], line: int = 1) -> "Outside":
        """A file that this one names, on `line`. It must have one of `suffixes`, also behind any link."""
        if "\0" in name or not name.isprintable() or len(name) > 1024:
            raise ReadError(f"It names {name[:80]!r}, which cannot be a file's name.", line)
        name = name.replace("\\", "/")
        if name.startswith("//"):
            raise ReadError(f"It names {name}, which is on another computer. Copy it here first.", line)
        path = Path(os.path.normpath(self.path.parent / name))
        if path.suffix.lower() in suffixes:
            path = _in_any_case(path)
        if not {path.suffix.lower(), Path(os.path.realpath(path)).suffix.lower()} <= set(suffixes):
            raise ReadError(f"It names “{name}”, where only a {' or '.join(suffixes)} file can be.", line)
        try:
            return Outside(path, self._reading)
        except ReadError as error:
            cause = f"cannot be read. {error}" if os.path.lexists(path) else "is missing."
            raise ReadError(f"It needs “{name}”, which {cause}", line) from None

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Wraps the parsing of a named file, so that a ReadError says that the fault is in that one."""
        try:
            yield
        except ReadError as error:
            raise ReadError(f"In {self.place(error.line)}: {error}") from None

    def place(self, line: int) -> str:
        return self.name if line <= 1 else f"{self.name}, line {line}"

    def note(self, message: str) -> None:
        """Say in the report what could not be represented. Each distinct sentence is shown once."""
        self._reading.notes.append(f"{self.name}: {message}")

    def progress(self, fraction: float) -> None:
        """Call it often: it raises when the designer cancels."""
        self._reading.watcher(fraction)

    def text(self, declared: str = "", errors: str = "strict") -> str:
        """With no BOM, and “\\n” after each line. It is Unicode, unless the file has `declared` an encoding."""
        try:
            text = self.content.decode(declared or json.detect_encoding(self.content), errors)
        except UnicodeDecodeError as error:
            line = self.content.count(b"\n", 0, error.start) + 1
            raise ReadError("This is not UTF-8 text. Save the file as UTF-8.", line) from None
        return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def json(self) -> Any:
        try:
            return json.loads(self.text(), parse_float=json_number)
        except json.JSONDecodeError as error:
            raise ReadError(f"It is not whole JSON ({json_fault(error)}).", error.lineno) from None
        except (RecursionError, ValueError):
            raise ReadError("It is nested too deeply, or has a number that is too long.") from None

    @cached_property
    def xml(self) -> Element:
        """The root. Each element has its line as the attribute “:line”. Entities are refused."""
        parser, builder = expat.ParserCreate(), TreeBuilder()
        depth = count = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth, count
            depth, count = depth + 1, count + 1
            if depth > _MAX_XML_DEPTH or count > 4 * MAX_NODES:
                raise ReadError("It is nested too deeply, or has too many parts.", parser.CurrentLineNumber)
            attributes[":line"] = str(parser.CurrentLineNumber)
            builder.start(tag, attributes)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(tag)

        def refuse(*_: object) -> None:
            raise ReadError("It declares an XML entity, which is not allowed.", parser.CurrentLineNumber)

        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse
        parser.buffer_text = True
        try:
            parser.Parse(self.content, True)
        except expat.ExpatError as error:
            raise ReadError(f"It is not whole XML ({expat.ErrorString(error.code)}).", error.lineno) from None
        except (LookupError, ValueError) as error:
            raise ReadError(f"Its encoding cannot be read ({error}).") from None
        return builder.close()
