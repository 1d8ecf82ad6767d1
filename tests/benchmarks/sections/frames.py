"""A whole frame of moving sprites, beside Pyxel."""

from functools import partial

from tests.benchmarks import scenes
from tests.benchmarks.figures import Figure

_HOSTS = {"SDL": "sdl_frames", "viewport": "viewport_frames"}
_ART = {"indexed": False, "full colour": True}


def measure(session):
    for count in (200, 5000):
        sides = {}
        for art, full_color in _ART.items():
            project = scenes.bouncing(session.scratch(), count, full_color)
            sides |= {
                f"{art}, {host}": partial(session.probe, name, project) for host, name in _HOSTS.items()
            }
        found = session.compare(
            pyxel=partial(session.probe, "pyxel_frames", project.with_name("scene.json")), **sides
        )
        pyxel, title = found["pyxel"], f"{count:,} sprites"
        for side in sides:
            ours = found[side]["whole"]
            yield Figure(f"{title}, {side}", ours, pyxel["whole"], "Pyxel", ratio=2, limit=1000 / 60)
        for art in _ART:
            ours = found[f"{art}, SDL"]["unpresented"]
            yield Figure(f"{title}, {art}, not presented", ours, pyxel["unpresented"], "Pyxel")
