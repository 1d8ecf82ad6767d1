"""A verdict as the lines that both panels show."""

from typing import NamedTuple

from engine.content.problems import Field
from workbench.playtests.judge import Verdict, moment


class Line(NamedTuple):
    text: str
    role: str
    tick: int
    field: Field = ()


def lines_of(verdict: Verdict | None) -> list[Line]:
    if not verdict:
        return []
    lines = [
        Line(f"At {moment(each.tick)}: " * bool(each.tick) + each.message, "error", each.tick, each.field)
        for each in verdict.failures
    ]
    if left := verdict.departure:
        lines.append(
            Line(
                f"It first departs from the recording at {moment(left.tick)}: {left.what}.",
                "warning",
                left.tick,
            )
        )
    elif verdict.unrecorded and verdict.has_news:
        lines.append(
            Line("It has no recording to be compared with. Accept makes this run the recording.", "dim", 0)
        )
    return lines


def show_words(verdict: Verdict | None) -> tuple[str, str]:
    """The title and tooltip of the button that opens it in play mode."""
    if verdict and (verdict.failures or verdict.departure):
        return "Show", f"Open it in play mode, paused at {moment(verdict.first_tick)}"
    return "Watch", "Open it in play mode, paused at its start"


ACCEPT = "Make this run the recording, and what it found the expectations"
