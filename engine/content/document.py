"""One document: from the bytes of its files to data, and back."""

import codecs
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.content import png, yaml_write
from engine.content.kind import Kind
from engine.content.kinds import kind_of, name_of
from engine.content.limits import FORMAT, MAX_NODES
from engine.content.problems import Field, Finding, Problem, ReadError
from engine.content.schema import child, filled, is_beside
from engine.content.validate import validate
from engine.content.yaml_read import to_data
from engine.content.yaml_splice import splice
from engine.content.yaml_tree import Node, parse
from engine.core.data import Pixels, Record

_SLOW_TREE = 20_000
"""A tree of more nodes is kept, since parsing it again for a problem's line would stop the window."""


@dataclass(frozen=True)
class Source:
    """The bytes of a document's files."""

    yaml: bytes
    attached: bytes | None = None  # the picture or attachment beside it
    suffix: str = ".png"  # of that file
    fault: str = ""  # why the files could not be read, if they could not

    @property
    def text(self) -> str:
        try:
            text = self.yaml.decode("utf-8-sig")
            return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        except UnicodeDecodeError as error:
            line = self.yaml.count(b"\n", 0, error.start) + 1
            raise ReadError("This is not UTF-8 text. Save the file as UTF-8.", line) from None

    @cached_property
    def tree(self) -> Node:
        return parse(self.text)


@dataclass(frozen=True, eq=False)
class Document:
    path: str
    data: Record = field(default_factory=dict)
    """Valid, with every default filled in. Empty if the document is broken."""
    source: Source | None = None
    """What it was read from. Saving edits this text, so undoing everything gives these bytes back."""
    faults: tuple[Problem, ...] = ()

    @property
    def kind(self) -> Kind:
        return kind_of(self.path)

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def broken(self) -> bool:
        return bool(self.faults)

    def line_of(self, where: Field) -> int:
        if self.kind.suffix != ".yaml":
            return int(where[1]) + 1 if where[1:] else 1
        return self.source.tree.line_of(where) if self.source and not self.broken else 1

    def problem(self, finding: Finding) -> Problem:
        return Problem(
            self.path, self.line_of(finding.field), finding.severity, finding.message, finding.field
        )


def own_arrays(value: Any) -> Any:
    """The same data with copies of its arrays. Painting changes those in place, so no two owners share one.

    An attachment's bytes are read-only, so they are shared.
    """
    if isinstance(value, np.ndarray):
        return value if value.ndim == 1 and not value.flags.writeable else value.copy()
    if isinstance(value, dict):
        return {key: each if type(each) in (int, str) else own_arrays(each) for key, each in value.items()}
    return [own_arrays(each) for each in value] if isinstance(value, list) else value


def as_array(content: bytes) -> NDArray[np.uint8]:
    """An attachment, as a document's `file` field holds it."""
    return np.frombuffer(content, np.uint8)


def attached_path(path: str, suffix: str = ".png") -> str:
    return path.removesuffix(".yaml") + suffix


def new_document(kind: Kind, name: str, fields: Record | None = None) -> Document:
    start = {"format": FORMAT} | ({"file": as_array(b"")} if kind.attachment else {}) | kind.new()
    return Document(kind.path(name), filled(kind.schema, start | (fields or {})))


def decode(path: str, source: Source) -> Document:
    """Never raises: what cannot be read becomes a broken document that says why."""
    kind = kind_of(path)
    try:
        if source.fault:
            raise ReadError(source.fault)
        if kind.suffix != ".yaml":
            return Document(path, _lines(source), source)
        tree = parse(source.text)
        if tree.size > _SLOW_TREE:
            vars(source)["tree"] = tree
        data = to_data(tree, kind.schema)
        findings = _newer_format(data) or validate(kind.schema, data)
        if not findings:
            data = filled(kind.schema, data)
            if kind.has_picture:
                data["pixels"] = _picture(path, source, data)
            if kind.attachment:
                data["file"] = _attachment(path, source, data)
            findings = list(kind.verify(data))
        faults = [Problem(path, tree.line_of(each.field), "error", each.message) for each in findings]
    except ReadError as error:
        faults = [Problem(path, error.line, "error", str(error))]
    if faults:
        return Document(path, {}, source, tuple(sorted(faults, key=lambda fault: fault.line)))
    return Document(path, data, source)


def misshapen(document: Document) -> list[str]:
    """Why edited data, each field of which is valid, could not be saved and opened again."""
    kind, data = document.kind, document.data
    if kind.has_picture and (data["pixels"].ndim == 2) != (data["colors"] == "indexed"):
        return ["The colours can change only together with the picture."]
    if kind.has_picture and (fault := png.size_fault(*data["pixels"].shape[1::-1])):
        return [fault]
    return [finding.message for finding in kind.verify(data)]


def _lines(source: Source) -> Record:
    if (text := source.text).count("\n") >= MAX_NODES:
        raise ReadError(f"It has more than the limit of {MAX_NODES:,} lines.", MAX_NODES)
    return {"format": FORMAT, "lines": unicodedata.normalize("NFC", text).split("\n")}  # as names in YAML are


def _newer_format(data: object) -> list[Finding]:
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        message = f"This is format {version}, from a newer Playbench. This one reads up to format {FORMAT}."
        return [Finding(("format",), message)]
    return []


def _picture(path: str, source: Source, data: Record) -> Pixels:
    if "pixels" in data:
        raise ReadError(
            "Unknown field “pixels”. Pixels go in the PNG file.", source.tree.line_of(("pixels",))
        )
    if source.attached is None:
        raise ReadError(f"Its picture {attached_path(path)} is missing.")
    try:
        return png.decode(source.attached, data["colors"] == "indexed")
    except ReadError as error:
        raise ReadError(f"Its picture {attached_path(path)} cannot be used. {error}") from None


def _attachment(path: str, source: Source, data: Record) -> NDArray[np.uint8]:
    if "file" in data:
        message = "Unknown field “file”. The file goes beside this one, under the same name."
        raise ReadError(message, source.tree.line_of(("file",)))
    if source.attached == b"":
        raise ReadError(f"Its file {attached_path(path, source.suffix)} is empty.")
    return as_array(source.attached or b"")


def encode(document: Document, palette: Pixels) -> Source:
    """The files of a document. What has not changed since it was read keeps its bytes."""
    source, schema = document.source, document.kind.schema
    if document.broken and source:
        return source
    if document.kind.suffix != ".yaml":
        text = "\n".join(document.data["lines"])
        if source and document.data == _lines(source):
            return source
        return Source(_respliced(source, text) if source else text.encode())
    fields = {key: value for key, value in document.data.items() if not is_beside(child(schema, key))}
    content = _respliced(source, splice(source.text, schema, fields)) if source else None
    content = content or yaml_write.block(schema, fields).encode()
    if document.kind.has_picture:
        pixels = document.data["pixels"]
        picture = (
            source.attached if source and _shows(source.attached, pixels) else png.encode(pixels, palette)
        )
        return Source(content, picture)
    if (attachment := document.kind.attachment) and (attached := document.data["file"].tobytes()):
        if source and source.attached == attached:
            return Source(content, source.attached, source.suffix)
        return Source(content, attached, attachment.suffix_of(attached))
    return Source(content)


def _respliced(source: Source, text: str) -> bytes:
    if text == source.text:
        return source.yaml
    content, body = text.encode(), source.yaml.removeprefix(codecs.BOM_UTF8)
    if b"\r" in body:
        content = _ended_like(body, content)
    return codecs.BOM_UTF8 * (body != source.yaml) + content


def _ended_like(old: bytes, new: bytes) -> bytes:
    """A line that was there keeps its ending, and any other ends as the first line did."""
    lines_with_ends = zip(old.splitlines(), old.splitlines(keepends=True), strict=True)
    ended = [(line, whole[len(line) :]) for line, whole in lines_with_ends if line != whole]
    endings: dict[bytes, list[bytes]] = {}
    for line, ending in reversed(ended):
        endings.setdefault(line, []).append(ending)
    *lines, last = new.split(b"\n")
    return b"".join(line + (endings.get(line) or [ended[0][1]]).pop() for line in lines) + last


def _shows(content: bytes | None, pixels: Pixels) -> bool:
    try:
        return content is not None and yaml_write.same(png.decode(content, pixels.ndim == 2), pixels)
    except ReadError:  # it was full-colour, and is indexed now
        return False
