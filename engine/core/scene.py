"""What a scene kind provides."""

from typing import Protocol

from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.graphics.frame import Draw


class Scene(Protocol):
    name: str

    def __init__(self, game: Context, destination: Destination) -> None: ...

    def tick(self) -> None:
        """Advance by one tick. To leave, set the context's `leaving`."""

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        """The picture, `between` the last tick but one (0) and the last (1). It changes no state."""

    def reconcile(self) -> None:
        """The context has another pack, which still has this scene. Carry on with it."""

    def state(self) -> Record:
        """All that the scene's future depends on, as plain data."""
