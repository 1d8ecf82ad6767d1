"""Small stories with a fault planted in each, and the same without."""

import numpy as np

from engine.content.document import encode
from tests.engine.stories import equals, figure, give, has, project, put, site, spot, talk, use, way

WON = {"endings": [{"outcome": "won", "if": [equals("done")]}]}
BEGGAR = (
    "Beggar: A key, friend?\n-> Keep it\n    Beggar: Pity.\n-> Hand it over\n"
    "    <<take key>>\n    Beggar: Bless you."
)


def vault(*more, key_inside=False, nodes=None, rows=("......",) * 6, variables=None, **kinds):
    """A chest has the key to the vault, in which a bell ends the story."""
    chest = figure("chest", 4, 0, use(give("key"), once=True))
    door = way("vault", 5, 5, **{"if": [has("key")]})
    hall = site(spot("in", 0, 0), *[chest] * (not key_inside), door, *more, rows=rows)
    inner = site(
        spot("in", 0, 0), figure("bell", 2, 2, use(put("done"))), way("first", 5, 5), *[chest] * key_inside
    )
    variables = {"done": False} | (variables or {})
    return project(hall, nodes, variables, story=WON, maps={"vault": inner}, **kinds)


def with_beggar(body=BEGGAR, **more):
    return vault(figure("beggar", 0, 4, talk("Start")), nodes={"Start": body} | more.pop("nodes", {}), **more)


def written(made, folder):
    for path, document in made.documents.items():
        source, file = encode(document, np.full((256, 4), 255, np.uint8)), folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(source.yaml)
        if source.attached:
            file.with_suffix(source.suffix).write_bytes(source.attached)
    return folder
