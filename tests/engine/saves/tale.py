"""A small story behind a title screen, played through the shell with a player's real files."""

import uuid

from engine.content.document import encode
from engine.core.loop import Loop
from engine.core.replay import Start
from engine.dialogue.conversation import words_of
from engine.hosts.storage import UserFolder
from engine.shell.profile import Profile
from tests.engine.games import w
from tests.engine.shell.conftest import Run
from tests.engine.stories import figure, has, project, site, spot, talk, way

GIFT = "<<declare $mood = 0>>\nTake this.\n<<give key>>\n<<set $mood = 7>>\n<<music song>>\nAnd listen.\nFarewell."
CHAPTERS = [{"title": "The yard"}, {"title": "The key to the cellar", "if": [has("key")]}]


def tale(**game):
    """Ann is next to the player. At the title, Enter starts a new game, and Down and Enter continue."""
    ann = figure("Ann", 1, 0, talk("Gift", w("add", variable="presents", amount=1)))
    buttons = [
        w("button", text="New", do=[w("finish", outcome="new")]),
        w("button", text="Continue", y=30, do=[w("continue")]),
        w("button", text="Load", y=60, do=[w("load_page")]),
    ]
    nodes = [
        {
            "name": "title",
            "scene": "screen:title",
            "links": [{"outcome": "new", "to": "play", "transition": "cut"}],
        },
        {"name": "play", "scene": "story:tale", "fresh": True},
    ]
    return project(
        site(spot("in", 0, 0), ann, way("cellar", 0, 2), music="wind"),
        {"Gift": GIFT},
        {"presents": 0},
        story={"speed": 900, "chapters": CHAPTERS},
        game={"id": uuid.uuid4().hex, "flow": "main", "typing": 0} | game,
        maps={"cellar": site(spot("stairs", 1, 1))},
        music={"wind": {}, "song": {}},
        screen={"title": {"elements": buttons}},
        flow={"main": {"nodes": nodes}},
    )


def written_to(folder, made):
    colors = made.builder.compiled("palette", "main")["colors"]
    for path, document in made.documents.items():
        source = encode(document, colors)
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(source.yaml)
        if source.attached:
            (folder / path).with_suffix(".png").write_bytes(source.attached)
    return folder


class Sitting(Run):
    def __init__(self, pack):
        profile = Profile(store := UserFolder(pack.game))
        super().__init__(Loop(pack, profile.start(pack, Start())), profile)
        self.folder, self.context = store.path, self.loop.game.context
        self.wait()

    def new_game(self):
        return self.tap("Enter").wait(30)

    def go_on(self):
        return self.tap("ArrowDown Enter").wait(30)

    def read(self, count=1):
        for _ in range(count):
            self.tap("Enter").wait(20)
        return self

    def choose(self, words):
        return self.go(next(label for label in self.rows if words in label))

    def click(self, words):
        """With the mouse, on a row of the menu."""
        frame, page = self.wait(30).frame(), self.menu.page()
        row = next(number for number, item in enumerate(page.items) if words in item.label)
        self.tap("ArrowUp" if self.menu.level.cursor == row else "")
        for y in range(0, frame.height, 2):
            self.point(frame.width / 2, y, (frame.width, frame.height))
            if self.menu.level.cursor == row:
                return self.tap("MouseLeft")
        raise AssertionError(f"The mouse cannot reach “{words}”.")

    @property
    def line(self):
        prompt = self.context.prompt
        return prompt and words_of(self.context.pack, "", prompt.line).text
