"""What was measured, against its targets, as a Markdown table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """Less is better. A figure with neither `ratio` nor `limit` has no target."""

    name: str
    ours: float
    peer: float | None = None
    peer_name: str = ""
    unit: str = "ms"
    ratio: float | None = None
    """The least that peer ÷ ours may be."""
    limit: float | None = None
    """The most that ours may be."""

    @property
    def met(self):
        fast_enough = self.ratio is None or self.peer / self.ours >= self.ratio
        return fast_enough and (self.limit is None or self.ours <= self.limit)

    def _amount(self, value):
        return f"{value:.3g} {self.unit}" if value < 100 else f"{value:,.0f} {self.unit}"

    def cells(self):
        peer = ratio = ""
        if self.peer is not None:
            peer, ratio = f"{self._amount(self.peer)} ({self.peer_name})", f"{self.peer / self.ours:.2f}×"
        targets = [f"≥ {self.ratio:g}×"] if self.ratio is not None else []
        targets += [f"≤ {self._amount(self.limit)}"] if self.limit is not None else []
        verdict = ("met" if self.met else "MISSED") if targets else ""
        return self.name, self._amount(self.ours), peer, ratio, ", ".join(targets), verdict


def table(figures):
    rows = [("figure", "ours", "peer", "ratio", "target", "result"), *(each.cells() for each in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)
