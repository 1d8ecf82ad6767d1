"""Forecasts as JSON, as a table to read, and as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict

from engine.core.data import Record
from workbench.balance.figures import Forecast
from workbench.balance.grid import Unused, unused_in
from workbench.model.formulas import guarded


def _about(forecast: Forecast) -> Record:
    question = forecast.question
    return {"map": question.battle, "side": question.side, "skill": question.skill, "hard": question.hard}


def battles(forecasts: list[Forecast]) -> list[Record]:
    """One for each run."""
    return [
        _about(each) | {name: getattr(run, name) for name in ("seed", "won", "lives", "stars", "ticks")}
        for each in forecasts
        for run in each.runs
    ]


def summary(forecast: Forecast) -> Record:
    return _about(forecast) | {
        "win_rate": forecast.win_rate,
        "lives": forecast.lives,
        "stars": forecast.stars,
        "waves": list(map(asdict, forecast.waves)),
        "towers": [
            {"tower": each.label, "count": each.count, "gold": each.gold, "damage": each.damage}
            for each in forecast.towers
        ],
        "deaths": [[x, y, count] for (x, y), count in sorted(forecast.deaths().items())],
    }


def unused(forecasts: list[Forecast]) -> list[Unused]:
    sides: dict[str, list[Forecast]] = {}
    for each in forecasts:
        if each.question.skill == "good":
            sides.setdefault(each.question.side, []).append(each)
    return [found for side, own in sides.items() for found in unused_in(side, own)]


def _leaks(leaked: Iterable[tuple[str, float]]) -> str:
    return ", ".join(f"{enemy} ×{round(count, 1):g}" for enemy, count in leaked)


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell + " " * (n - _width(cell)) for cell, n in zip(row, widths, strict=True)).rstrip()


def table(forecasts: list[Forecast]) -> str:
    """A single forecast is given in full."""
    rows = [["map", "side", "bot", "won", "lives", "stars", "lives after each wave"]]
    for each in forecasts:
        wins, question = f"{sum(run.won for run in each.runs)}/{len(each.runs)}", each.question
        curve = " ".join(f"{wave.lives:2.0f}" for wave in each.waves)
        rows.append(
            [
                question.battle,
                question.side,
                question.skill,
                wins,
                f"{each.lives:.1f}",
                f"{each.stars:.1f}",
                curve,
            ]
        )
    lines = list(_aligned(rows))
    if len(forecasts) == 1:
        waves = [
            [str(n), f"{w.lives:.1f}", f"{w.gold:.0f}", f"{w.earned:.0f}", _leaks(w.leaked.items())]
            for n, w in enumerate(forecasts[0].waves, 1)
        ]
        towers = [
            [t.label, f"{t.count:.1f}", f"{t.gold:.0f}", f"{t.damage:.0f}"] for t in forecasts[0].towers
        ]
        lines += ["", *_aligned([["wave", "lives", "gold", "earned", "leaked"], *waves])]
        lines += ["", *_aligned([["tower", "built", "gold", "damage"], *towers])]
    elif never := unused(forecasts):
        lines += ["", "The good bot never built:", *(f"  {each.side}: {each.label}" for each in never)]
    return "\n".join(lines)


def _inert(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    return guarded(value) if isinstance(value, str) else value


def as_csv(forecasts: list[Forecast]) -> bytes:
    """A row for each run. The byte order mark tells Excel that it is UTF-8."""
    numbers = range(1, max((each.wave_count for each in forecasts), default=0) + 1)
    columns = ["map", "side", "seed", "won", "lives", "ticks", "stars", "skill", "hard"]
    columns += [f"{name} {number}" for name in ("lives", "gold", "leaked") for number in numbers]
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row, run in zip(battles(forecasts), (run for each in forecasts for run in each.runs), strict=True):
        for number, wave in enumerate(run.waves, 1):
            row |= {f"lives {number}": wave.lives, f"gold {number}": wave.gold}
            row[f"leaked {number}"] = sum(wave.leaked.values())
        writer.writerow({name: _inert(value) for name, value in row.items()})
    return text.getvalue().encode("utf-8-sig")
