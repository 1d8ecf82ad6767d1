"""CSV as spreadsheets in any locale save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from engine.content.names import fold
from engine.content.problems import ReadError
from workbench.importers.files import Outside
from workbench.model.formulas import guarded, unguarded

_MOST_CELLS = 2_000_000
_MOST_ABOVE = 20  # lines above the titles
_PLAIN_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}([.,])(?:[0-9]{2,3}\1)*[0-9]{3}")
_YES = "wahr vrai verdadero verdadeiro vero waar cert sant sand sann tosi prawda pravda igaz doğru истина"
_NO = "falsch faux falso onwaar fals falskt falsk usann epätosi fałsz nepravda hamis yanlış ложь"
_FLAGS = dict.fromkeys(_YES.split(), "true") | dict.fromkeys(_NO.split(), "false")


@dataclass(frozen=True)
class Sheet:
    titles: list[str]
    rows: list[tuple[int, list[str]]]
    """Each after its line, and with a cell for each title."""
    decimal: str

    def led_by(self, leading: Sequence[int]) -> "Sheet":
        """With those columns at the front."""
        order = [*leading, *(at for at in range(len(self.titles)) if at not in leading)]
        rows = [(line, [cells[at] for at in order]) for line, cells in self.rows]
        return replace(self, titles=[self.titles[at] for at in order], rows=rows)

    def number(self, text: str, whole: bool) -> str:
        """With a point for decimals, and no separators of thousands. “1,200” may be either, unless it is `whole`."""
        text = re.sub(r"[\s'’٬]", "", text).replace("−", "-").replace("٫", ".")
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
        if found := _GROUPED.fullmatch(text.removesuffix("%")):
            if whole or found[1] != self.decimal or text.count(found[1]) > 1:
                return text.replace(found[1], "")
        elif "." in text and "," in text:
            text = text.replace(min(".,", key=text.rfind), "")
        return text.replace(",", ".")


def flag(text: str) -> str:
    """Spreadsheets write TRUE and FALSE in their own language."""
    return _FLAGS.get(text.strip().lower(), text)


def written(rows: Iterable[Sequence[str]]) -> bytes:
    """With the BOM by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [each if _PLAIN_NUMBER.fullmatch(each) else guarded(each) for each in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _separator(line: str) -> str:
    return max(",;\t", key=re.sub('"[^"]*"', "", line).count)


def _row_of_titles(lines: list[str], separator: str, marks: Collection[str]) -> int:
    """The first line with one of `marks` among its cells, and more cells filled than any heading above it."""
    widest = 1
    for number, line in enumerate(lines):
        cells = (each.strip().strip('"') for each in line.split(separator or _separator(line)))
        filled = [fold(each) for each in cells if each]
        if len(filled) > widest and any(each in marks for each in filled):
            return number
        widest = max(widest, len(filled))
    return 0


def read(file: Outside, marks: Collection[str]) -> Sheet:
    """`marks` are titles, in lower case, by which the row of titles is told from a heading above it."""
    lines = unicodedata.normalize("NFC", file.text()).split("\n")
    declared = re.fullmatch('"?sep=(.)"?[,;\t]*', lines[0])
    separator, lines = (declared[1], lines[1:] or [""]) if declared else ("", lines)
    above = _row_of_titles(lines[:_MOST_ABOVE], separator, marks)
    if any(each.strip(" ,;\t") for each in lines[:above]):
        file.note(f"What is above its titles, which are on line {1 + bool(declared) + above}, is left out.")
    first, text = lines[above], "\n".join(lines[above:])
    separator = separator or _separator(first)
    is_spaced = f"{separator} " in first  # as its titles are, or else a cell's first space is its own
    rows: list[tuple[int, list[str]]] = []
    line = start = 1 + bool(declared) + above
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True, skipinitialspace=is_spaced)
        for cells in reader:
            if any(map(str.strip, cells)):
                width = len(rows[0][1]) if rows else len(cells)
                if any(map(str.strip, cells[width:])):
                    raise ReadError(f"The row has {len(cells)} cells for {width} columns.", line)
                if len(cells) < width and not text.endswith("\n") and reader.line_num > text.count("\n"):
                    raise ReadError("It is cut short in its last row.", line)
                if len(rows) * width > _MOST_CELLS:
                    raise ReadError(f"It has more than the limit of {_MOST_CELLS:,} cells.", line)
                rows.append((line, [*map(unguarded, cells[:width]), *[""] * (width - len(cells))]))
            line = start + reader.line_num
    except (csv.Error, ValueError) as error:
        raise ReadError(f"It is not whole CSV ({error}).", line) from None
    if not rows:
        raise ReadError("It is empty.")
    numbers = (cell for _, cells in rows for cell in cells)
    has_commas = separator == ";" or any(re.fullmatch(r"-?\d+,(\d\d?|\d{4,})", each) for each in numbers)
    return Sheet([each.strip() for each in rows[0][1]], rows[1:], "," if has_commas else ".")
