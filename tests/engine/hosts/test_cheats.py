import pytest

from engine.hosts import headless

Q, W, A, M = 24, 25, 38, 58  # X key codes, which are positions
FLOW = """
format: 1
nodes: [{name: level, scene: "map:level 1"}]
cheats:
  - {text: qwam, do: [{type: add, variable: clicks}]}
  - {text: чит, do: [{type: add, variable: clicks, amount: 10}]}
  - {text: b4!, do: [{type: add, variable: clicks, amount: 100}]}
"""


@pytest.mark.parametrize(
    ("layout", "keys", "total"),
    [
        ("us", [*"qwam", "b", 13, "exclam"], 101),
        ("fr", [*"qwam", Q, W, A, M, "b", "shift+13", "exclam"], 102),
        ("ru", [Q, W, A, M, "Cyrillic_che", "Cyrillic_i", "Cyrillic_te"], 11),
    ],
)
def test_a_cheat_can_be_typed_on_any_layout(use_layout, listener, open_host, kind, layout, keys, total):
    (listener / "flows").mkdir(exist_ok=True)
    (listener / "flows/story.yaml").write_text(FLOW, encoding="utf-8")
    (listener / "game.yaml").write_text((listener / "game.yaml").read_text() + "flow: story\n")
    use_layout(layout)
    host = open_host(kind)
    for key in keys:
        host.x("key", key)
        host.ticks(2)
    host.until(lambda: host.variables["clicks"] >= total)
    assert host.variables["clicks"] == total
    assert headless.run(host.loop.game.pack, host.replay).state_hash() == host.loop.game.state_hash()
