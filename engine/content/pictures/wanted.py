"""Which pictures a project needs. A new kind of picture is one more function in `SOURCES`."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from engine.content.document import Document
from engine.content.kinds import KINDS, name_of
from engine.content.kinds.towers import levels
from engine.content.models.lineage import lineage
from engine.content.pictures import figures, lands, portraits
from engine.content.pictures.order import Order, Subject
from engine.core.data import Pixels, Record
from engine.graphics.rendered import FOE, card_name, likeness_name, portrait_name

Wanted: TypeAlias = Iterator[tuple[str, Order | Pixels]]
"""Each one's name in the pack, and how to get it."""
_PIECES = {"attack": "shot", "barracks": "creature", "barrier": "building", "trap": "building"}


class Shelf:
    """Reads documents, and makes each model's subject once."""

    def __init__(
        self, documents: Mapping[str, Document], of_kind: Callable[[str], list[str]] = lambda kind: []
    ) -> None:
        """`of_kind` gives the paths of the readable ones, which only `every` needs."""
        self._documents, self._of_kind = documents, of_kind
        self._subjects: dict[str, Subject | None] = {}

    def lookup(self, kind: str, name: str) -> Record | None:
        found = self._documents.get(KINDS[kind].path(name))
        return found.data if found and not found.broken else None

    def every(self, kind: str) -> dict[str, Record]:
        return {name_of(path): self._documents[path].data for path in sorted(self._of_kind(kind))}

    def subject(self, model: str) -> Subject | None:
        if model not in self._subjects:
            data = self.lookup("model", model)
            self._subjects[model] = Subject.of(data, self.lookup) if data else None
        return self._subjects[model]


def _portraits(shelf: Shelf) -> Wanted:
    for name, data in shelf.every("portrait").items():
        for expression, order in portraits.orders_of(data, shelf.lookup):
            yield portrait_name(name, expression), order


def _figure(shelf: Shelf, role: str, sprite: str, model: str, side: Record) -> Wanted:
    if not sprite and (subject := shelf.subject(model)):
        yield likeness_name(role, model, side), figures.order_of(role, subject, side)


def _fittings(shelf: Shelf) -> Wanted:
    """The castles and platforms that lands name."""
    for battle in shelf.every("battle").values():
        land, combat = (shelf.lookup(kind, battle[kind]) for kind in ("land", "combat"))
        if land and combat:
            for side in combat["sides"]:
                yield from _figure(shelf, "building", battle["base_sprite"], land["castle"], side)
                yield from _figure(shelf, "building", battle["slot_sprite"], land["platform"], side)


def _fighters(shelf: Shelf) -> Wanted:
    """A face for each that names no portrait, and a figure for each that has no sprite."""

    def both(role: str, thing: Record, side: Record) -> Wanted:
        if not thing["portrait"] and (subject := shelf.subject(thing["model"])):
            yield likeness_name("face", thing["model"], side), portraits.automatic(subject, side)
        yield from _figure(shelf, role, thing["sprite"], thing["model"], side)

    towers = {each["name"]: each for table in shelf.every("towers").values() for each in table["towers"]}
    for side in (side for combat in shelf.every("combat").values() for side in combat["sides"]):
        if side["has_hero"]:
            yield from both("creature", side["hero"], side)
        for tower in filter(None, (towers.get(offer["tower"]) for offer in side["towers"])):
            for _, level in levels(tower, ()):
                yield from both("building", level, side)
                if role := _PIECES.get(level["kind"]):
                    yield from _figure(shelf, role, level["piece"], level["piece_model"], side)
    for enemy in (enemy for army in shelf.every("army").values() for enemy in army["enemies"]):
        yield from both("creature", enemy, FOE)


def _players(shelf: Shelf) -> Wanted:
    """What timelines show of their models with no GL."""
    for timeline in shelf.every("timeline").values():
        for track in timeline["tracks"]:
            if track["type"] == "model" and (subject := shelf.subject(track["model"])):
                rigged = any(
                    each["rig"] not in ("base", "none") for each in lineage(track["model"], shelf.lookup)
                )
                role = "creature" if rigged else "building"
                yield likeness_name(role, track["model"], track), figures.order_of(role, subject, track)


def _cards(shelf: Shelf) -> Wanted:
    """Of each battle that has a land and is in a campaign."""
    for name in {stage["battle"]: 0 for each in shelf.every("campaign").values() for stage in each["stages"]}:
        battle = shelf.lookup("battle", name) or {"map": "", "land": ""}
        level, land = (shelf.lookup(kind, battle[kind]) for kind in ("map", "land"))
        if level and land:
            models = {
                land[each]: found for each in ("castle", "platform") if (found := shelf.subject(land[each]))
            }
            yield card_name(name), lands.order_of(level, land, models)


SOURCES: list[Callable[[Shelf], Wanted]] = [_portraits, _fittings, _fighters, _players, _cards]
