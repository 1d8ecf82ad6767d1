"""Reading JSON within limits, and finding the line of a field in it."""

import json
import math
import re
from collections import Counter
from typing import Any

from engine.content.limits import MAX_NESTING
from engine.content.problems import Field, ReadError
from engine.core.serial import json_fault

MAX_VALUES = 200_000
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_GAP = re.compile(r"[ \t\r\n,:]*")
_TOO_DEEP = f"It is nested more than {MAX_NESTING} deep."


class _Repeated(dict[str, Any]):
    """An object that has a key twice."""

    key = ""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) == len(pairs):
        return found
    repeated = _Repeated(found)
    repeated.key = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return repeated


def _number(digits: str) -> int | float:
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_number, parse_float=_number)


class JsonText:
    def __init__(self, content: bytes) -> None:
        """Raises ReadError."""
        try:
            self._text = re.sub(r"\r\n?", "\n", content.decode(json.detect_encoding(content)))
            self.data: Any = _DECODER.decode(self._text)
        except UnicodeDecodeError as error:
            raise ReadError("It is not UTF-8 text.", content.count(b"\n", 0, error.start) + 1) from None
        except json.JSONDecodeError as error:
            cause = f"Line {error.lineno}, column {error.colno}: this is not JSON ({json_fault(error)})."
            raise ReadError(cause, error.lineno) from None
        except RecursionError:
            raise ReadError(_TOO_DEEP) from None
        self._require_plain()

    def _require_plain(self) -> None:
        todo: list[tuple[Field, Any]] = [((), self.data)]
        for field, value in todo:
            if isinstance(value, dict | list):
                if len(todo) + len(value) > MAX_VALUES:
                    raise ReadError(f"It has more than {MAX_VALUES:,} values.")
                if len(field) >= MAX_NESTING:
                    raise ReadError(_TOO_DEEP)
                inside = value.items() if isinstance(value, dict) else enumerate(value)
                todo += [((*field, key), each) for key, each in inside]
            if isinstance(value, _Repeated):
                raise self.fault(field, f"The field {value.key[:60]!r} is given twice.")
            if isinstance(value, float) and not math.isfinite(value):
                raise self.fault(field, "This is not a finite number.")
            words = "".join(value) if isinstance(value, dict) else value
            if isinstance(words, str) and (found := _UNWRITABLE.search(words)):
                raise self.fault(field, f"Text cannot hold the code U+{ord(found[0]):04X}.")

    def _past_gap(self, at: int) -> int:
        gap = _GAP.match(self._text, at)
        return gap.end() if gap else at

    def _line(self, field: Field) -> int:
        """Of a field that is there."""
        at = self._past_gap(0)
        for wanted in field:
            at, key = self._past_gap(at + 1), -1
            while True:
                if isinstance(wanted, str):
                    key, at = _DECODER.raw_decode(self._text, at)
                    at = self._past_gap(at)
                else:
                    key += 1
                if key == wanted:
                    break
                at = self._past_gap(_DECODER.raw_decode(self._text, at)[1])
        return self._text.count("\n", 0, at) + 1

    def fault(self, field: Field, cause: str) -> ReadError:
        line = self._line(field)
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key[:60]}" for key in field).removeprefix(
            "."
        )
        return ReadError(f"Line {line}{', ' * bool(path)}{path}: {cause}", line)
