"""Forecasts as CSV, which a spreadsheet opens as text and numbers."""

import csv
import io
from collections.abc import Iterable

from workbench.balance.figures import Forecast


def _text(name: str) -> str:
    """A spreadsheet would take one that starts so for a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def csv_of(forecasts: Iterable[Forecast]) -> bytes:
    """A row for each run."""
    out = io.StringIO()
    rows = csv.writer(out)
    rows.writerow(["map", "side", "mode", "bot", "seed", "won", "lives", "stars", "waves", "ticks"])
    for forecast in forecasts:
        asked = forecast.question
        which = _text(asked.battle), _text(asked.side), "hard" if asked.hard else "normal", asked.skill
        rows.writerows(
            [*which, run.seed, int(run.won), run.lives, run.stars, len(run.waves), run.ticks]
            for run in forecast.runs
        )
    return out.getvalue().encode("utf-8-sig")
