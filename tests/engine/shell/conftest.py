import pytest

from engine.content.build import build_folder
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.hosts.storage import UserFolder
from engine.shell.profile import Profile
from engine.shell.shell import Shell
from workbench.model.templates import create_project, templates

GAME = """
format: 1
id: 0123456789abcdef0123456789abcdef
palette: main
start: level 1
hud: hud
language: en
variables: [{name: jumps}, {name: name, holds: text, start: ""}]
actions:
  - {name: left, keys: [ArrowLeft, KeyA, PadLeft], second: [KeyJ]}
  - {name: right, keys: [ArrowRight, PadRight]}
  - {name: up, keys: [ArrowUp]}
  - {name: down, keys: [ArrowDown, KeyS]}
  - {name: jump, keys: [Space, PadA]}
  - {name: confirm, keys: [Enter, Space, PadA]}
  - {name: back, keys: [Escape, PadB]}
""" + "".join(f"  - {{name: do {n}, keys: [Digit{n}]}}\n" for n in range(1, 7))
EFFECTS = ["save", "continue", "erase_save", "options", "quit", "open, screen: naming"]
RULES = "rules:\n  - {when: {type: press, action: jump}, do: [{type: add, variable: jumps}]}\n" + "".join(
    f"  - {{when: {{type: press, action: do {n}}}, do: [{{type: {effect}}}]}}\n"
    for n, effect in enumerate(EFFECTS, 1)
)
FILES = {
    "game.yaml": GAME + RULES,
    "screens/hud.yaml": 'format: 1\nelements: [{type: text, text: "{key:jump}"}]\n',
    "screens/naming.yaml": "format: 1\nsilences: true\nelements: [{type: entry, variable: name}]\n",
    "sounds/hum.yaml": "format: 1\nlength: 2000\ndecay: 3000\n",
    "locales/en.yaml": "format: 1\n",
    "locales/ca.yaml": "format: 1\nmessages: {shell.language: Llengua, shell.action.jump: Salta}\n",
}


class Run(Shell):
    def wait(self, ticks=3):
        for _ in range(ticks):
            self.advance(1 / 60)
        return self

    def tap(self, keys):
        for key in keys.split():
            for down in (True, False):
                self.key(key, down, int(key.startswith("Pad")))
                self.wait(1)
        return self

    def go(self, *labels):
        """Open the menu if need be, and choose these rows."""
        if not self.menu.is_open:
            self.tap("F12")
        for label in labels:
            self.tap(
                "ArrowDown "
                * ((list(self.rows).index(label) - self.menu.level.cursor) % len(self.menu.page().items))
            )
            self.tap("Enter")
        return self

    @property
    def rows(self):
        return {item.label: item.value for item in self.menu.page().items}

    @property
    def said(self):
        return [notice.text for notice in self.notices.queue]

    @property
    def jumps(self):
        return self.loop.game.variables["jumps"]


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shell") / "game"
    create_project(folder, templates()["blank"])
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def pack(project):
    return build_folder(project)


@pytest.fixture(scope="session")
def start(pack):
    """Starts the game, perhaps with other fields. Only a run that is `kept` has files."""

    def start(kept=False, **fields):
        changed = Pack(pack.content | {"game": {"game": pack.game | fields}})
        profile = Profile(UserFolder(changed.game) if kept else None)
        return Run(Loop(changed, profile.start(changed, Start())), profile).wait()

    return start
