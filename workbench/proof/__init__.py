"""Proving that a story can be finished. docs/proof.md says what is proved, and how."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from engine.content.build import Builder
from engine.content.document import Document
from engine.content.kinds import GAME, KINDS
from engine.content.outcomes import Reach
from engine.core.pack import Pack
from workbench.proof.budget import Cancelled
from workbench.proof.results import Proof


def has_story(documents: Mapping[str, Document]) -> bool:
    """Whether the game plays a story or a dialogue as a scene."""
    game = documents[GAME].data if GAME in documents else {}
    flow = documents.get(KINDS["flow"].path(game.get("flow", "")))
    if flow:
        return any(node["scene"].startswith(("story:", "dialogue:")) for node in flow.data.get("nodes", ()))
    return any(each.kind.name == "story" for each in documents.values())


def prove(builder: Builder, replays: bool = False, effort: float = 1) -> Proof:
    """Of a project that `has_story` and has no errors."""
    from workbench.proof.outline import reaches_of  # a game with no story does not load the explorer
    from workbench.proof.prover import Prover

    pack = builder.draft()
    return Prover(pack, reaches_of(builder, pack), replays, effort).prove()


def prove_pack(reaches: Mapping[str, Reach], pack: Pack, cancelled: Callable[[], bool]) -> Proof | None:
    """For a worker process. It comes with replays, or is None if it was cancelled."""
    from workbench.proof.prover import Prover

    with suppress(Cancelled):
        return Prover(pack, reaches, replays=True, cancelled=cancelled).prove()
    return None
