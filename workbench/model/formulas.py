"""Keeping a spreadsheet from taking text for a formula."""

import re
import unicodedata

_FORMULA = re.compile(r"'*(\s*[=+\-@]|[\t\r])")


def _is_risky(text: str) -> bool:
    """Full-width signs count too. So does text that looks guarded already, so that all text reads back."""
    return bool(_FORMULA.match(unicodedata.normalize("NFKC", text)))


def guarded(text: str) -> str:
    """A cell that starts with an apostrophe is text, whatever follows."""
    return f"'{text}" if _is_risky(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _is_risky(text) else text
