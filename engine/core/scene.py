"""What a scene kind provides."""

from typing import Protocol, runtime_checkable

from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.graphics.frame import Draw
from engine.rules.runner import Runner


class Scene(Protocol):
    name: str
    runner: Runner
    """It runs the game's rules and the screens' effects too, in this kind's words."""

    def __init__(self, game: Context, destination: Destination) -> None: ...

    @property
    def hud(self) -> str:
        """The screen to show in place of the game's HUD, if any."""

    def tick(self) -> None:
        """Advance by one tick. To leave, set the context's `leaving`."""

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        """The picture, `between` the last tick but one (0) and the last (1). It changes no state."""

    def reconcile(self) -> None:
        """The context has another pack, which still has this scene. Carry on with it."""

    def memory(self) -> Record:
        """What the next visit should know of this one. It will find that in the context's `memory`."""

    def state(self) -> Record:
        """All that the scene's future depends on, as plain data."""


@runtime_checkable
class HasInterface(Protocol):
    """A scene with widgets of its own, whose places depend on the view, the window, the theme or the language."""

    def resolve(
        self, pointer: tuple[int, int], in_window: tuple[float, float]
    ) -> tuple[str, tuple[int, int] | None]:
        """The next input's `over` and `ground`, for a pointer in the game's pixels and in the window's."""

    def situation(self) -> object:
        """It changes when something opens or closes, by which the shell knows that Esc had a use."""


@runtime_checkable
class HasSubject(Protocol):
    """A scene with somebody whom a conversation's options should not cover."""

    def subject(self) -> int:
        """How far across the picture they stand, in hundredths."""
