"""A story's interface as widgets: labels, toasts, the journal, the keepsakes and the ending."""

from engine.core.data import Value
from engine.graphics.art import sprite_image
from engine.graphics.frame import Images
from engine.interface.widgets import Box, Button, Icon, Label, Panel, Picture, Veil, Widget
from engine.scenes.battle.showing import Showing, plain
from engine.scenes.story.hands import DEAF_TICKS, Desk, leaves, pages_of
from engine.scenes.story.play import Play
from engine.scenes.story.state import Intent
from engine.scenes.story.view import View
from engine.text.messages import item_key, message

_ICONS = {"journal": "book", "keepsakes": "star", "options": "gear"}
_ROW = 42


class Layout(Showing):
    def __init__(self, play: Play, desk: Desk) -> None:
        game = play.game.pack.game
        super().__init__(play.runner, (game["width"], game["height"]), desk.focus)
        self._play, self._desk, self._data = play, desk, play.story.data

    def say(self, name: str, /, **values: Value) -> str:
        return self._words(f"story.{name}", **values)

    def widgets(self, view: View, about: Intent | None) -> list[Widget]:
        """`about` is what the pointer is on, or a key would do."""
        play = self._play
        if play.player.ended:
            return self._ending() if self._desk.ended > 1 else []
        if self._desk.page:
            return self._page()
        if play.player.dealing:
            return [*self._names(view), *self._toast()]
        label = self._label(view, about) if about else []
        return [*self._names(view), *label, *self._toast(), *self._corner()]

    def _names(self, view: View) -> list[Widget]:
        """Those of peers who stand together are stacked."""
        widgets, taken = list[Widget](), list[tuple[int, int]]()
        for name, head in view.heads():
            x, y = head[0] / self.scale, head[1] / self.scale - 24 - 18 * taken.count(head)
            widgets.append(Label((x - 90, y, 180, 20), name, 15))
            taken.append(head)
        return widgets

    def _corner(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, page in enumerate(("options", *reversed(pages_of(self._play))), 1):
            box: Box = self.width - 4 - 46 * number, 10, 40, 38
            widgets.append(Button(box, icon=_ICONS[page], id=page, state=self.state(page)))
            if self._desk.focus["on"] == page and not self._desk.focus["keys"]:
                widgets += self._tag((self.shell if page == "options" else self.say)(page), box[0] + 20, 84)
        if self._play.can_resume:
            text = self.say("resume")
            wide = self.painter.measure(text, 16)[0] + 60
            box = self.width - wide - 10, self.height - 46, wide, 36
            widgets.append(Button(box, text, "play", 16, id="resume", state=self.state("resume")))
        return widgets

    def _tag(self, text: str, middle: float, bottom: float) -> list[Widget]:
        wide = min(self.painter.measure(text, 17)[0] + 24, self.width - 8)
        x, y = (
            max(4, min(middle - wide / 2, self.width - wide - 4)),
            max(4, min(bottom, self.height - 4) - 30),
        )
        return [Panel((x, y, wide, 30), "tooltip"), Label((x + 6, y, wide - 12, 30), text, 17, outline=False)]

    def _label(self, view: View, intent: Intent) -> list[Widget]:
        play, site = self._play, self._play.site
        world = play.story.look(play.player, play.room)
        if intent.kind == "exit" and (thing := site.exits.get(intent.a)):
            verb = self.say("go" if play.story.is_open(thing) else "shut")
            name = self.text(thing.data["label"]) or plain(thing.data["map"])
        elif intent.kind == "interact" and (thing := site.figures.get(intent.a)):
            if not (world.is_there(thing) and play.story.offers(thing)):
                return []
            found = play.story.interaction(thing) or thing.interactions[0]  # where chance decides
            verb = self.text(found.data["verb"]) or self.say("talk" if found.data["dialogue"] else "use")
            verb = self.shell("resume") if found.dealing in play.player.checkpoints else verb
            name = self.text(thing.data["label"]) or plain(thing.data["name"])
        else:
            return []
        text, (x, y) = self.say("label", verb=verb, name=name), view.top_of(thing)
        action = self._data["actions"]["interact"] or self.pack.game["roles"]["confirm"]
        if self._desk.focus["keys"] and (key := self.text(f"{{key:{action}}}")):
            text = self.say("prompt", key=key, label=text)
        return self._tag(text, x / self.scale, y / self.scale - 4)

    def _item_text(self, item: str, field: str, otherwise: str = "") -> str:
        written = str(self._play.game.items[item]["values"].get(field) or otherwise)
        return message(self.pack, self._play.game.language, item_key(item, field or "name"), {}, written)

    def _item_name(self, item: str) -> str:
        return self._item_text(item, self._data["keepsakes"]["label"], plain(item))

    def _item_icon(self, item: str) -> Images | None:
        sprite = self.pack["sprite"].get(self._play.game.items[item]["icon"])
        return sprite_image(sprite, 0) if sprite else None

    def _toast(self) -> list[Widget]:
        if not self._play.notes:
            return []
        kind, about = self._play.notes[0]
        picture = self._item_icon(about) if kind == "keepsake" else None
        if kind == "locked":
            text = self.text(about) or self.say("locked")
        else:
            name = self._item_name(about) if kind == "keepsake" else self.text(about)
            text = self.say(f"new_{kind}", name=name)
        room = min(520.0, self.width - 370)
        wide, tall = self.painter.measure(text, 18, room)
        x, tall = (self.width - wide - 66) / 2, max(40, tall + 16)
        icon = x + 10, 10 + tall / 2 - 14, 28, 28
        shape = {"locked": "lock", "keepsake": "star"}.get(kind, "book")
        return [
            Panel((x, 10, wide + 66, tall), "tooltip"),
            Picture(icon, picture) if picture else Icon(icon, shape),
            Label((x + 46, 10, wide + 8, tall), text, 18, "left", wrap=True, outline=False),
        ]

    def _card(self, widest: float, tallest: float) -> Box:
        width, height = min(widest, self.width - 24), min(tallest, self.height - 24)
        return (self.width - width) / 2, (self.height - height) / 2, width, height

    def _page(self) -> list[Widget]:
        play, page = self._play, self._desk.page
        x, y, width, height = card = self._card(780, 460)
        widgets: list[Widget] = [Veil((0, 0, self.width, self.height), strength=0.5), Panel(card, id="card")]
        for number, each in enumerate(pages_of(play)):
            box, state = (x + 20 + 178 * number, y + 18, 170, 40), self.state(each, chosen=each == page)
            widgets.append(Button(box, self.say(each), _ICONS[each], 19, id=each, state=state))
        widgets.append(
            Button((x + width - 60, y + 18, 40, 40), icon="cross", id="close", state=self.state("close"))
        )
        left, body = (
            (x + 20, y + 70, width * 0.36, height - 90),
            (x + 32 + width * 0.36, y + 70, width * 0.64 - 52, height - 90),
        )
        if page == "journal":
            rows = [
                self.text(each.chapter["title"]) + f" ({each.number})" * (each.number > 1)
                for each in leaves(play)
            ]
        else:
            counts = {each: play.player.inventory[each] for each in play.keepsakes()}
            rows = [self._item_name(each) + f" ×{count}" * (count > 1) for each, count in counts.items()]
        if not rows:
            return [
                *widgets,
                Label((x + 20, y + 70, width - 40, height - 110), self.say(f"no_{page}"), 20, color="ink"),
            ]
        row = min(self._desk.row, len(rows) - 1)
        widgets += [*self._list(left, rows, row), Panel(body, "inset")]
        inside = body[0] + 16, body[1] + 10, body[2] - 32, body[3] - 20
        return widgets + (self._leaf if page == "journal" else self._keepsake)(inside, row)

    def _list(self, box: Box, rows: list[str], chosen: int) -> list[Widget]:
        x, y, width, height = box
        fit = int(height // _ROW)
        fit = max(1, fit - (len(rows) > fit))
        first, widgets = chosen // fit * fit, list[Widget]()
        for number, text in enumerate(rows[first : first + fit], first):
            name, place = f"row:{number}", (x, y + (number - first) * _ROW, width, _ROW - 5)
            widgets.append(
                Button(place, text, size=17, id=name, state=self.state(name, chosen=number == chosen))
            )
        for half, (icon, to) in enumerate((("up", first - 1), ("down", first + fit))):
            if 0 <= to < len(rows):
                name, place = (
                    f"row:{to}",
                    (x + half * (width / 2 + 2), y + fit * _ROW, width / 2 - 2, _ROW - 8),
                )
                widgets.append(Button(place, icon=icon, id=name, state=self.state(name)))
        return widgets

    def _leaf(self, box: Box, row: int) -> list[Widget]:
        (x, y, width, height), leaf = box, leaves(self._play)[row]
        widgets: list[Widget] = [
            Label((x, y, width, 34), self.text(leaf.chapter["title"]), 24, "left", color="ink")
        ]
        texts, room = [self.text(each["text"]) for each in leaf.entries], height - 42
        for size in range(19, 9, -1):
            talls = [self.painter.measure(text, size, width - 22)[1] + size / 2 for text in texts]
            if sum(talls) <= room:
                break
        y += 42
        for text, tall in zip(texts, talls, strict=True):
            tall *= min(1, room / sum(talls))
            widgets.append(Icon((x, y + size * 0.3, 11, 11), "dot"))
            widgets.append(Label((x + 20, y, width - 20, tall), text, size, "left", "top", True, "ink"))
            y += tall
        return widgets

    def _keepsake(self, box: Box, row: int) -> list[Widget]:
        (x, y, width, height), item = box, self._play.keepsakes()[row]
        side, field = min(96.0, height * 0.32), self._data["keepsakes"]["description"]
        icon, picture = (x + (width - side) / 2, y + 6, side, side), self._item_icon(item)
        about = x, y + side + 48, width, height - side - 48
        return [
            Picture(icon, picture) if picture else Icon(icon, "star"),
            Label((x, y + side + 10, width, 34), self._item_name(item), 24, color="ink"),
            Label(
                about, self._item_text(item, field) if field else "", 19, valign="top", wrap=True, color="ink"
            ),
        ]

    def _ending(self) -> list[Widget]:
        ending = self._data["endings"][self._play.story.endings[self._play.player.ended]]
        text, shown = self.text(ending["text"]), self._desk.ended / DEAF_TICKS
        tall = self.painter.measure(text, 20, min(620, self.width - 24) - 64)[1] if text else 0
        x, y, width, height = card = self._card(620, 164 + tall)
        title = self.text(ending["title"]) or self.say("the_end")
        widgets: list[Widget] = [
            Veil((0, 0, self.width, self.height), opacity=shown),
            Panel(card, opacity=shown),
            Label((x + 24, y + 22, width - 48, 46), title, 34, color="ink", opacity=shown),
            Label(
                (x + 30, y + 74, width - 60, height - 154), text, 20, wrap=True, color="ink", opacity=shown
            ),
        ]
        again = self.shell("rooms.title") if self._play.game.room else self.say("again")
        for number, (name, said) in enumerate((("again", again), ("quit", self.shell("quit")))):
            box = self.width / 2 - 186 + 192 * number, y + height - 68, 180, 44
            widgets.append(Button(box, said, id=name, state=self.state(name), opacity=shown))
        return widgets
